import type { JSX } from 'preact';
import type { Seat } from '../../../engine/table';
import type { Seating } from '../../../game-kit/match-props';
import { LabelledGroup } from '../../../ui/LabelledGroup';
import { inkOf } from '../../../ui/person';
import './name-buttons.css';

interface NameButtonsProps {
  /** The question. */
  readonly label: string;
  /** Keeps the question for screen readers only. */
  readonly hideLabel?: boolean;
  readonly seating: Seating;
  readonly seats: readonly Seat[];
  /** Makes the buttons toggles, with this seat on. */
  readonly selected?: Seat | null;
  /** A line under the name. */
  readonly note?: (seat: Seat) => string;
  /** Where the name is not enough for a screen reader. */
  readonly buttonLabel?: (seat: Seat) => string;
  readonly onPick: (seat: Seat) => void;
}

/** Players to pick from, in one low row, for screens that also hold a keypad or cards. */
export function NameButtons(props: NameButtonsProps): JSX.Element {
  const { label, hideLabel, seating, seats, selected, note, buttonLabel, onPick } = props;
  return (
    <LabelledGroup label={label} hideLabel={hideLabel} class="scream-names">
      <div>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            aria-label={buttonLabel?.(seat)}
            aria-pressed={selected === undefined ? undefined : seat === selected}
            style={{ '--own-ink': inkOf(seating.person(seat)) }}
            onClick={() => onPick(seat)}
          >
            <bdi class="one-line">{seating.person(seat).name}</bdi> {note && <small>{note(seat)}</small>}
          </button>
        ))}
      </div>
    </LabelledGroup>
  );
}
