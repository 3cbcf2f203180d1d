import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import { present, type Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { countOf } from '../../../ui/old-globals';
import { lapsAreUp } from '../rules/laps';
import { hasFifth, type Scruples, type ScruplesState } from '../rules/state';
import './hands.css';

const MOST_PIPS = 8;

interface HandsProps {
  readonly match: Onlooker<Scruples>;
  readonly selected?: Seat | null;
  /** Leaves room for cards on the table. */
  readonly compact?: boolean;
  readonly onPick?: (seat: Seat) => void;
}

export function placeOf(seat: Seat): string {
  return `seat-${seat}`;
}

export function fifthNote(state: ScruplesState, seat: Seat): string {
  return hasFifth(state, seat) ? 'Has Fifth' : 'Fifth spent';
}

function sizeFor(seats: number): string {
  if (seats <= 4) return 'roomy';
  return seats <= 9 ? 'usual' : 'crowded';
}

/** Everyone's cards left and Fifth, in seating order. */
export function Hands({ match, selected, compact, onPick }: HandsProps): JSX.Element {
  const { state } = match;
  const seats = present(state.table);
  const asker = lapsAreUp(state) ? null : state.table.turn;
  return (
    <ul class="hands" aria-label="Cards left" data-size={compact ? 'compact' : sizeFor(seats.length)}>
      {seats.map((seat) => {
        const cards = state.hands[seat] ?? 0;
        const notes = [...(seat === asker ? ['asking'] : []), countOf(cards, 'card'), fifthNote(state, seat)];
        const tile = {
          class: 'hand',
          'aria-label': [match.name(seat), ...notes].join(', '),
          'data-place': placeOf(seat),
          'data-asking': seat === asker,
          'data-selected': seat === selected,
          'data-last': cards === 1,
        };
        const content = (
          <>
            <NameTag person={match.person(seat)} size={compact || seats.length > 4 ? 22 : 32} />
            <span class="hand-pips">
              {range(Math.min(cards, MOST_PIPS)).map((pip) => (
                <i key={pip} />
              ))}
            </span>
            <b class="hand-count display">{cards}</b>
            <span class="hand-note one-line">{fifthNote(state, seat)}</span>
          </>
        );
        return (
          <li key={seat}>
            {onPick ? (
              <button {...tile} type="button" aria-pressed={seat === selected} onClick={() => onPick(seat)}>
                {content}
              </button>
            ) : (
              <div {...tile} role="img">
                {content}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
