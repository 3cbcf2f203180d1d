import type { Flight } from '../../../ui/flights';
import type { ScruplesEvent } from '../rules/events';
import { verdictOf } from '../rules/verdict';
import { flightTargetOf } from './Hands';

/** Animates the card that the winner of a challenge hands over. */
export function handOverFlights(events: readonly ScruplesEvent[]): Flight[] {
  return events.flatMap((event) => {
    const verdict = event.type === 'challenge-settled' && verdictOf(event);
    return verdict ? [{ from: flightTargetOf(verdict.winner), to: flightTargetOf(verdict.loser) }] : [];
  });
}
