import { placesAt, winnersOf } from '../../../engine/places';
import type { Outcome } from '../../../engine/referee';
import { tidy } from '../../../engine/text';
import { type Facts, factsOf } from './facts';
import { contenders, highestScore, type State, scores } from './state';

/** If all scores are equal, all win and nobody pays. Nobody loses an abandoned match. */
export function outcome(state: State): Outcome<Facts> | null {
  const { table, options, ending } = state;
  if (!ending && !table.stopped) return null;
  const points = scores(state);
  const highest = highestScore(state);
  const places = placesAt(table, (seat) => [points[seat] ?? 0]);
  const winners = winnersOf(places);
  const losers = table.stopped === 'abandoned' ? [] : contenders(state).filter((seat) => !winners.includes(seat));
  const bigLosers = losers.filter((seat) => points[seat] === highest);
  const text = tidy(options.forfeit);
  const from = options.payer === 'big-loser' ? bigLosers : losers;
  const owed = text !== '' && from.length > 0;
  return { places, facts: factsOf(state, bigLosers), ...(owed && { forfeit: { text, from, to: winners } }) };
}
