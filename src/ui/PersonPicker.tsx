import type { JSX } from 'preact';
import type { Seat } from '../engine/table';
import { Avatar, PersonName } from './Avatar';
import { LabelledGroup } from './LabelledGroup';
import type { Person } from './person';
import './person-picker.css';

interface PersonPickerProps {
  /** The question, shown above: "Lay it in front of". */
  readonly label: string;
  readonly seating: { person(seat: Seat): Person };
  readonly seats: readonly Seat[];
  /** Makes the buttons toggles, with these seats on. */
  readonly selected?: readonly Seat[];
  /** A line under the name: "143 → 158". */
  readonly note?: (seat: Seat) => string | undefined;
  readonly disabled?: (seat: Seat) => boolean;
  readonly onPick: (seat: Seat) => void;
}

export function PersonPicker(props: PersonPickerProps): JSX.Element {
  const { label, seating, seats, selected, note, disabled, onPick } = props;
  const columns = seats.length <= 4 ? seats.length : seats.length <= 6 || seats.length === 9 ? 3 : 4;
  return (
    <LabelledGroup label={label} class="person-picker">
      <div class={seats.length > 4 ? 'person-picker-many' : ''} style={{ '--columns': columns }}>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            aria-pressed={selected?.includes(seat)}
            disabled={disabled?.(seat)}
            onClick={() => onPick(seat)}
          >
            <Avatar person={seating.person(seat)} size={seats.length > 4 ? 24 : 32} />
            <PersonName person={seating.person(seat)} />
            {note?.(seat) && <span class="person-picker-note"> {note(seat)}</span>}
          </button>
        ))}
      </div>
    </LabelledGroup>
  );
}
