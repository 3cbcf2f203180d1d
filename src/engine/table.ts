import * as v from 'valibot';
import { range } from './lists';
import { ALLOWED, type Checked, refuse, refuseFinally } from './result';
import { SeatSchema } from './seat';

/** A seat keeps its number for the whole match, wherever it sits. */
export type Seat = number;

export { SeatSchema };

export interface SeatLimits {
  readonly min: number;
  readonly max: number;
}

/** Who sits where and whose turn it is: the part of a referee's state that every game shares. */
export interface Table {
  /** Every seat there has been, clockwise, leavers included. */
  readonly order: readonly Seat[];
  readonly left: readonly Seat[];
  readonly turn: Seat;
  readonly stopped: 'ended' | 'abandoned' | null;
  /** Whether people tap only what their game's lighter way asks for, and not every turn. */
  readonly lighter: boolean;
}

export const TABLE_EVENTS = [
  v.object({ type: v.literal('joined'), seat: SeatSchema, after: SeatSchema }),
  v.object({ type: v.literal('left'), seat: SeatSchema }),
  v.object({ type: v.literal('turn-handed'), seat: SeatSchema }),
  v.object({ type: v.literal('reseated'), order: v.array(SeatSchema) }),
  v.object({ type: v.literal('way-changed'), lighter: v.boolean() }),
  v.object({ type: v.literal('ended-early') }),
  v.object({ type: v.literal('abandoned') }),
] as const;

const TableEventSchema = v.variant('type', TABLE_EVENTS);

export type TableEvent = v.InferOutput<typeof TableEventSchema>;

const TABLE_EVENT_TYPES: ReadonlySet<string> = new Set(TABLE_EVENTS.map((event) => event.entries.type.literal));

export function isTableEvent(event: { readonly type: string }): event is TableEvent {
  return TABLE_EVENT_TYPES.has(event.type);
}

export function startTable(seats: number, starter: Seat): Table {
  return { order: range(seats), left: [], turn: starter, stopped: null, lighter: false };
}

export function isPresent(table: Table, seat: Seat): boolean {
  return table.order.includes(seat) && !table.left.includes(seat);
}

/** Those still playing, clockwise. */
export function present(table: Table): Seat[] {
  return table.order.filter((seat) => !table.left.includes(seat));
}

/** Everyone else still playing, starting on this seat's left. */
export function othersFrom(table: Table, seat: Seat): Seat[] {
  const at = table.order.indexOf(seat);
  const clockwise = [...table.order.slice(at + 1), ...table.order.slice(0, Math.max(at, 0))];
  return clockwise.filter((other) => !table.left.includes(other));
}

/** The next seat clockwise that is still playing. */
export function leftOf(table: Table, seat: Seat): Seat {
  return othersFrom(table, seat)[0] ?? seat;
}

export function checkSeats(table: Table, ...seats: readonly Seat[]): Checked {
  for (const seat of seats) {
    if (!table.order.includes(seat)) return refuseFinally('no-such-seat');
    if (table.left.includes(seat)) return refuseFinally('has-left', { seat });
  }
  return ALLOWED;
}

/** A newcomer takes the next free number, and someone who left takes their own seat again. */
function mayJoin(table: Table, seat: Seat): boolean {
  return seat === table.order.length || table.left.includes(seat);
}

export function checkTableEvent(table: Table, event: TableEvent, limits: SeatLimits): Checked {
  switch (event.type) {
    case 'joined':
      if (!mayJoin(table, event.seat) || !table.order.includes(event.after)) return refuseFinally('no-such-seat');
      return present(table).length >= limits.max ? refuse('table-full', { number: limits.max }) : ALLOWED;
    case 'left':
      return present(table).length === 1 ? refuseFinally('last-player') : checkSeats(table, event.seat);
    case 'turn-handed':
      return checkSeats(table, event.seat);
    case 'reseated':
      return event.order.length === table.order.length && table.order.every((seat) => event.order.includes(seat))
        ? ALLOWED
        : refuseFinally('no-such-seat');
    case 'way-changed':
    case 'ended-early':
    case 'abandoned':
      return ALLOWED;
  }
}

export function applyTableEvent(table: Table, event: TableEvent): Table {
  switch (event.type) {
    case 'joined':
      if (table.order.includes(event.seat)) return { ...table, left: table.left.filter((seat) => seat !== event.seat) };
      return { ...table, order: table.order.toSpliced(table.order.indexOf(event.after) + 1, 0, event.seat) };
    case 'left':
      return {
        ...table,
        left: [...table.left, event.seat],
        turn: table.turn === event.seat ? leftOf(table, event.seat) : table.turn,
      };
    case 'turn-handed':
      return { ...table, turn: event.seat };
    case 'reseated':
      return { ...table, order: event.order };
    case 'way-changed':
      return { ...table, lighter: event.lighter };
    case 'ended-early':
      return { ...table, stopped: 'ended' };
    case 'abandoned':
      return { ...table, stopped: 'abandoned' };
  }
}
