import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { Avatar, PersonName } from '../../ui/Avatar';
import { fillOf, type Person } from '../../ui/person';
import { formatNumber } from '../../ui/words';
import './scores.css';

const MOST_IN_ONE_COLUMN = 6;

export interface ScoreRow {
  readonly person: Person;
  /** Null where there is no score, or none is followed. */
  readonly figure: number | null;
  /** Under the name, such as cards. */
  readonly detail?: ComponentChildren;
  /** Whose turn it is, or who leads. */
  readonly lit?: boolean;
  readonly left?: boolean;
  /** How far the score has come towards the end of the match, from 0 to 1. */
  readonly share?: number;
  /** Where cards fly from and to. */
  readonly place?: string;
}

/** Everyone's score on a television. The rows share the height, and a number jumps when it changes. */
export function Scores({ label, rows }: { readonly label: string; readonly rows: readonly ScoreRow[] }): JSX.Element {
  const columns = rows.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  return (
    <ul
      class="show-scores"
      aria-label={label}
      style={{ '--columns': columns, '--rows': Math.ceil(rows.length / columns) }}
    >
      {rows.map(({ person, figure, detail, lit, left, share, place }, at) => (
        <li key={at} aria-current={lit || undefined} data-left={left || undefined} data-place={place}>
          <div style={{ '--own': fillOf(person), '--share': share ?? 0 }}>
            <Avatar person={person} />
            <div>
              <PersonName person={person} /> <div class="show-detail">{left ? t`Left early` : detail}</div>
            </div>{' '}
            {figure !== null && (
              <b key={figure} class="display" style={{ '--letters': formatNumber(figure).length }}>
                {formatNumber(figure)}
              </b>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
