import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import { containsAll, without } from '../../rules/cards';
import { layOff } from '../../rules/lay-off';
import type { Meld } from '../../rules/melds';
import {
  bestDiscard,
  type ImaginedTurn,
  type OpenMeld,
  openMeld,
  type SearchContext,
  winningChance,
  withPoints,
} from './evaluation';

const NOT_YET_LAID = -1;

/** A move in card numbers, with no suits. */
export type Choice =
  | { readonly type: 'meld'; readonly meld: Meld; readonly to: Seat }
  | { readonly type: 'lay-off'; readonly id: number; readonly cards: readonly number[] }
  | { readonly type: 'discard'; readonly card: number };

/** The first choice of one way to play the rest of a turn, and that way's worth. The bot searches again after each. */
interface RatedChoice {
  readonly worth: number;
  readonly first: Choice;
}

/** Compares laying no meld with laying each meld on the rival with the fewest points or the one with the most. */
export function bestChoice(context: SearchContext, turn: ImaginedTurn, melds: readonly Meld[]): RatedChoice {
  const { points } = turn;
  const byScore = context.rivals.toSorted((a, b) => (points[a] ?? 0) - (points[b] ?? 0));
  const receivers = byScore.filter((_, at) => at === 0 || at === byScore.length - 1);
  let best = bestLayOffOrDiscard(context, turn);
  for (const meld of melds) {
    for (const to of receivers) {
      const worth = worthAfterMeld(context, turn, meld, to);
      if (worth > best.worth) best = { worth, first: { type: 'meld', meld, to } };
    }
  }
  return best;
}

/** Tries lay-offs one at a time, the best first, and stops to discard where that is worth most. */
function bestLayOffOrDiscard(context: SearchContext, turn: ImaginedTurn): RatedChoice {
  const discard = bestDiscard(context, turn);
  const stop: RatedChoice = { worth: discard.worth, first: { type: 'discard', card: discard.card } };
  const fit = bestFit(context, turn);
  const worth = fit && worthAfterLayOff(context, turn, fit.open, fit.cards);
  if (!fit || worth === null || worth <= stop.worth) return stop;
  return { worth, first: { type: 'lay-off', id: fit.open.id, cards: fit.cards } };
}

export function worthAfterMeld(context: SearchContext, turn: ImaginedTurn, meld: Meld, to: Seat): number {
  return bestLayOffOrDiscard(context, {
    justTaken: turn.justTaken,
    hand: without(turn.hand, meld.cards),
    points: withPoints(turn.points, to, sum(meld.cards)),
    openMelds: [...turn.openMelds, openMeld(NOT_YET_LAID, to, meld)],
  }).worth;
}

/** Null if the cards do not fit. */
export function worthAfterLayOff(
  context: SearchContext,
  turn: ImaginedTurn,
  open: OpenMeld,
  cards: readonly number[],
): number | null {
  const grown = layOff(open.meld, cards);
  if (!grown.ok) return null;
  return bestLayOffOrDiscard(context, {
    justTaken: turn.justTaken,
    hand: without(turn.hand, cards),
    points: withPoints(turn.points, open.owner, sum(cards)),
    openMelds: turn.openMelds.map((each) => (each === open ? openMeld(open.id, open.owner, grown.value) : each)),
  }).worth;
}

interface RatedFit {
  readonly open: OpenMeld;
  readonly cards: readonly number[];
  readonly chance: number;
}

/** The single lay-off that gives the highest chance of winning. */
function bestFit(context: SearchContext, turn: ImaginedTurn): RatedFit | null {
  let best: RatedFit | null = null;
  for (const open of turn.openMelds) {
    if (open.owner === context.me) continue;
    for (const cards of open.fits) {
      if (!turn.hand.includes(cards[0] ?? -1) || !containsAll(turn.hand, cards)) continue;
      const points = withPoints(turn.points, open.owner, sum(cards));
      const chance = winningChance(context, points);
      if (!best || chance > best.chance) best = { open, cards, chance };
    }
  }
  return best;
}
