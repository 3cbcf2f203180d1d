import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { othersFrom, present, type Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { PersonName } from '../../../../ui/Avatar';
import { LabelledGroup } from '../../../../ui/LabelledGroup';
import { inkOf } from '../../../../ui/person';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';
import './receivers.css';

interface ReceiversProps {
  readonly match: Onlooker<Scrummy>;
  /** Null where turns are not followed. */
  readonly melder: Seat | null;
  readonly points: number;
  readonly ready: boolean;
  readonly label: string;
  readonly selected?: Seat;
  readonly onPick: (to: Seat) => void;
}

export function scoreChangeText(before: number, points: number): string {
  return t`${before} → ${{ after: before + points }}`;
}

/** Everyone but the melder, from left to right as the melder sees them, with what the meld would do to their score. */
export function Receivers({ match, melder, points, ready, label, selected, onPick }: ReceiversProps): JSX.Element {
  const { table } = match.state;
  const before = scores(match.state);
  const seats = melder === null ? present(table) : othersFrom(table, melder);
  return (
    <LabelledGroup label={label} class="scrummy-receivers">
      <div style={{ '--columns': seats.length > 5 ? Math.ceil(seats.length / 2) : seats.length }} data-others>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            aria-pressed={selected === undefined ? undefined : seat === selected}
            disabled={!ready}
            style={{ '--own-ink': inkOf(match.person(seat)) }}
            onClick={() => onPick(seat)}
          >
            <PersonName person={match.person(seat)} />{' '}
            <span>{ready ? scoreChangeText(before[seat] ?? 0, points) : before[seat]}</span>
          </button>
        ))}
      </div>
    </LabelledGroup>
  );
}
