import { plural, t } from '@lingui/core/macro';
import { MessageSquareOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import { present, type Seat } from '../../../engine/table';
import type { ChairContent } from '../../../game-kit/flat/ChairTile';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { lapLimitReached } from '../rules/laps';
import { hasFifth, type Scruples, type ScruplesState } from '../rules/state';
import './hands.css';

export const MOST_PIPS = 8;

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

function askerOf(state: ScruplesState): Seat | null {
  return lapLimitReached(state) ? null : state.table.turn;
}

/** A player's tile, for screen readers. */
function tileLabel({ state, name }: Onlooker<Scruples>, seat: Seat): string {
  const [player, cards, holdsFifth] = [name(seat), state.hands[seat] ?? 0, hasFifth(state, seat)];
  if (seat === askerOf(state)) {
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

export function FifthCard(): JSX.Element {
  return (
    <span class="fifth-card">
      <MessageSquareOff size={12} aria-hidden />
      <span class="one-line">{t({ message: 'Fifth', context: 'printed on the card for pleading the Fifth' })}</span>
    </span>
  );
}

/** What a player's chair shows on a phone that lies flat. */
export function chairOf(match: Onlooker<Scruples>, seat: Seat): ChairContent {
  return {
    figure: match.state.hands[seat],
    label: tileLabel(match, seat),
    note: (
      <span class="hand-fifth" data-place={flightTargetOf(seat)}>
        {hasFifth(match.state, seat) && <FifthCard />}
      </span>
    ),
  };
}

function columnsFor(seats: number, compact = false): number {
  if (compact) return seats <= 6 && seats !== 4 ? 3 : 4;
  return seats <= 4 ? 2 : 3;
}

/** A tile for each player, in seating order: their cards left, and their Fifth card while they hold it. */
export function Hands({ match, selected, compact, onPick }: HandsProps): JSX.Element {
  const { state } = match;
  const seats = present(state.table);
  const columns = columnsFor(seats.length, compact);
  return (
    <ul
      class={compact ? 'hands hands-compact' : 'hands'}
      aria-label={t`Cards left`}
      style={{ '--columns': columns, '--rows': Math.ceil(seats.length / columns) }}
      data-others
    >
      {seats.map((seat) => {
        const cards = state.hands[seat] ?? 0;
        const tile = {
          class: 'hand',
          'aria-label': tileLabel(match, seat),
          'data-place': flightTargetOf(seat),
          'data-asking': seat === askerOf(state),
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
