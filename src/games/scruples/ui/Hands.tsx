import { plural, t } from '@lingui/core/macro';
import { MessageSquareOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import { present, type Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { lapLimitReached } from '../rules/laps';
import { hasFifth, type Scruples } from '../rules/state';
import './hands.css';

const MOST_PIPS = 8;

interface HandsProps {
  readonly match: Onlooker<Scruples>;
  readonly selected?: Seat | null;
  /** Leaves room for cards on the table. */
  readonly compact?: boolean;
  readonly onPick?: (seat: Seat) => void;
}

export function flightTargetOf(seat: Seat): string {
  return `seat-${seat}`;
}

/** A player's tile, for screen readers. */
function tileLabel(player: string, cards: number, asking: boolean, holdsFifth: boolean): string {
  if (asking) {
    return holdsFifth
      ? plural(cards, {
          one: `${player}, turn to ask, # card, can plead the Fifth`,
          other: `${player}, turn to ask, # cards, can plead the Fifth`,
        })
      : plural(cards, {
          one: `${player}, turn to ask, # card, has pleaded the Fifth`,
          other: `${player}, turn to ask, # cards, has pleaded the Fifth`,
        });
  }
  return holdsFifth
    ? plural(cards, { one: `${player}, # card, can plead the Fifth`, other: `${player}, # cards, can plead the Fifth` })
    : plural(cards, {
        one: `${player}, # card, has pleaded the Fifth`,
        other: `${player}, # cards, has pleaded the Fifth`,
      });
}

function FifthCard(): JSX.Element {
  return (
    <span class="fifth-card">
      <MessageSquareOff size={12} aria-hidden />
      <span class="one-line">{t({ message: 'Fifth', context: 'printed on the card for pleading the Fifth' })}</span>
    </span>
  );
}

function sizeFor(seats: number): string {
  if (seats <= 4) return 'roomy';
  return seats <= 9 ? 'usual' : 'crowded';
}

/** A tile for each player, in seating order: their cards left, and their Fifth card while they hold it. */
export function Hands({ match, selected, compact, onPick }: HandsProps): JSX.Element {
  const { state } = match;
  const seats = present(state.table);
  const asker = lapLimitReached(state) ? null : state.table.turn;
  return (
    <ul class="hands" aria-label={t`Cards left`} data-size={compact ? 'compact' : sizeFor(seats.length)}>
      {seats.map((seat) => {
        const cards = state.hands[seat] ?? 0;
        const tile = {
          class: 'hand',
          'aria-label': tileLabel(match.name(seat), cards, seat === asker, hasFifth(state, seat)),
          'data-place': flightTargetOf(seat),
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
            <span class="hand-fifth">{hasFifth(state, seat) && <FifthCard />}</span>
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
