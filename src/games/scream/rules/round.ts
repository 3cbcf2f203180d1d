import { sum } from '../../../engine/lists';
import { othersFrom, type Seat } from '../../../engine/table';
import type { RoundScored } from './events';
import { nextStarter, scoreRound } from './scoring';
import type { ScoredRound, State } from './state';

/** A campsite as it was entered: card by card, or as a sum. */
export type CountedCampsite =
  { readonly seat: Seat; readonly cards: readonly number[] } | { readonly seat: Seat; readonly sum: number };

/** The event that scores the round in play. A screamer who has left has no campsite, and so no score. */
export function roundScored(state: State, counted: readonly CountedCampsite[], screamer: Seat | null): RoundScored {
  const cards = counted.map((campsite) => ('cards' in campsite ? campsite.cards : [campsite.sum]));
  const scores = scoreRound(
    cards,
    counted.findIndex(({ seat }) => seat === screamer),
  );
  const campsites = counted.map((campsite, index) => ({
    seat: campsite.seat,
    ...('cards' in campsite && { cards: [...campsite.cards] }),
    sum: sum(cards[index] ?? []),
    score: scores[index] ?? 0,
  }));
  const { starter } = state.round;
  const circle = [starter, ...othersFrom(state.table, starter)];
  const circleScores = circle.map((seat) => campsites.find((campsite) => campsite.seat === seat)?.score ?? Infinity);
  return { type: 'round-scored', screamer, campsites, starter: circle[nextStarter(circleScores, 0)] ?? starter };
}

/** Null for a round played after this seat had left. */
export function scoreIn({ campsites, missedBy }: ScoredRound, seat: Seat): number | null {
  if (missedBy.includes(seat)) return Math.max(0, ...campsites.map(({ score }) => score));
  return campsites.find((campsite) => campsite.seat === seat)?.score ?? null;
}

export function scoresOf(state: State, seat: Seat): number[] {
  return state.scored.flatMap((round) => scoreIn(round, seat) ?? []);
}
