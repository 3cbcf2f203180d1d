import type { Seat } from '../../../engine/table';
import type { ScruplesState } from './state';

/** The turn only ever moves to the left, so reaching or passing the starter's seat begins a new lap. */
export function lapAfter({ table, starter, lap }: ScruplesState, from: Seat, to: Seat): number {
  const seats = table.order.length;
  const distance = (seat: Seat): number => (table.order.indexOf(seat) - table.order.indexOf(starter) + seats) % seats;
  return distance(to) <= distance(from) ? lap + 1 : lap;
}

export function lapLimitReached({ options, lap, handsKnown }: ScruplesState): boolean {
  return handsKnown && options.laps !== null && lap > options.laps;
}
