import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../engine/lists';
import { PersonName } from '../../ui/Avatar';
import { Digits } from '../../ui/flat/Digits';
import type { Side } from '../../ui/flat/side';
import { Turned } from '../../ui/flat/Turned';
import { fillOf, inkOf, type Person } from '../../ui/person';
import './chair-tile.css';

/** What a game shows at one player's chair. */
export interface ChairContent {
  /** The number that matters, such as their score. */
  readonly figure?: number | null | undefined;
  /** A few words or a small picture under the name. */
  readonly note?: ComponentChildren;
  /** Draws a bar, from 0 to 1. */
  readonly share?: number | undefined;
  /** All of it for screen readers, as a whole message that starts with the name. */
  readonly label?: string | undefined;
  /** Makes the chair a button. */
  readonly onClick?: (() => void) | undefined;
  readonly selected?: boolean | undefined;
  /** Greyed, for someone who cannot be picked now. */
  readonly dimmed?: boolean | undefined;
}

interface ChairTileProps extends ChairContent {
  readonly person: Person;
  readonly side: Side;
  /** Fills it with the player's colour, to be seen from across the room. */
  readonly current?: boolean;
}

export function ChairTile(props: ChairTileProps): JSX.Element {
  const { person, side, current, figure, note, share, label, onClick, selected, dimmed } = props;
  const shared = {
    class: 'chair',
    style: { '--fill': fillOf(person), '--own-ink': inkOf(person) },
    'aria-label': label,
    'aria-current': current || undefined,
    'data-dimmed': dimmed || undefined,
  };
  const content = (
    <>
      <span class="chair-words">
        <PersonName person={person} class="chair-name display" />{' '}
        {note && <span class="chair-note one-line">{note}</span>}
      </span>{' '}
      {typeof figure === 'number' && (
        <span class="chair-figure display" style={{ '--digits': String(figure).length }}>
          <Digits value={figure} />
        </span>
      )}
      {share !== undefined && <span class="chair-bar" style={{ '--share': clamp(share, 0, 1) }} />}
    </>
  );
  return (
    <Turned side={side}>
      {onClick ? (
        <button type="button" {...shared} aria-pressed={selected} onClick={() => onClick()}>
          {content}
        </button>
      ) : (
        <div {...shared} role={label ? 'img' : undefined}>
          {content}
        </div>
      )}
    </Turned>
  );
}
