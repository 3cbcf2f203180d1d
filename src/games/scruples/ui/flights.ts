import type { Flight } from '../../../ui/flights';
import type { ScruplesEvent } from '../rules/events';
import { verdictOf } from '../rules/verdict';
import { placeOf } from './Hands';

/** The card that the winner of a challenge hands over. */
export function handOvers(events: readonly ScruplesEvent[]): Flight[] {
  return events.flatMap((event) => {
    const verdict = event.type === 'challenge-settled' && verdictOf(event);
    return verdict ? [{ from: placeOf(verdict.winner), to: placeOf(verdict.loser) }] : [];
  });
}
