import { type Random, shuffle } from '../../../engine/random';
import { leftOf } from '../../../engine/table';
import { HAND_SIZE, highestCard } from '../rules/cards';
import type { Stalemate } from '../rules/events';
import { type State, targetReached } from '../rules/state';
import type { ScrummyEntry } from './contract';
import { fullDeck } from './deck';
import { type Hidden, handOf, isIdleForTenLaps } from './hidden';

/** What the dealer does next without a move from anyone: deal, roll, reshuffle, refill or end the turn. */
export function nextAutomaticEntry(state: State, hidden: Hidden, random: Random): ScrummyEntry | null {
  const { table, options } = state;
  const { phase, stock, discards } = hidden;
  if (phase === 'deal') return deal(state, random);
  if (phase === 'meld' || phase === 'lay-off') return null;

  const endTurn = (): ScrummyEntry => ({
    event: { type: 'turn-ended', seat: table.turn, next: leftOf(table, table.turn) },
  });
  // Also before a draw: the player whose turn reached the target may have left without finishing it.
  if (targetReached(state)) return endTurn();
  if (stock.length === 0 && discards.length > 1) {
    return { seen: { type: 'rebuilt' }, secret: { shuffled: shuffle(discards.slice(0, -1), random) } };
  }
  const [seat] = hidden.toRefill;
  if (seat !== undefined) {
    return { seen: { type: 'refilled', seat, count: Math.min(stock.length, HAND_SIZE - handOf(hidden, seat).length) } };
  }
  const why = stalemate(state, hidden);
  if (why) return { event: { type: 'stalled', why } };
  if (phase === 'done') return endTurn();
  // Rerolling above the top card leaves each lower number equally likely.
  return state.roll === null
    ? { event: { type: 'rolled', seat: table.turn, roll: 1 + random(highestCard(options.deck)) } }
    : null;
}

function deal({ table, options }: State, random: Random): ScrummyEntry {
  const shuffled = shuffle(fullDeck(options.deck), random);
  return { seen: { type: 'dealt', top: shuffled[table.order.length * HAND_SIZE] ?? 0 }, secret: { shuffled } };
}

function stalemate(state: State, hidden: Hidden): Stalemate | null {
  if (hidden.stock.length === 0) return 'no-stock';
  if (hidden.phase !== 'done') return null;
  if (hidden.rebuilds >= 2) return 'two-rebuilds';
  return isIdleForTenLaps(hidden, state) ? 'ten-laps' : null;
}
