import type { Seat } from '../../engine/table';
import { awaitedSeats } from '../../net/awaited';
import type { Visitor } from '../../net/host/host';
import type { Room } from '../../net/host/hosting';

export type Presence = 'here' | 'connected' | 'away';

/** Where a seat plays: on the table phone, or on its own, which may be away. */
export function presenceOf({ host, match }: Room, seat: Seat): Presence {
  if (!match.remoteSeats.value.includes(seat)) return 'here';
  return host.connected.value.some(({ place }) => place === seat) ? 'connected' : 'away';
}

export function awaitedIn({ match }: Room): readonly Seat[] {
  const { referee, dealer } = match.loaded.ruleSet;
  const position = match.position.value;
  return awaitedSeats(referee, position.state, dealer?.waitingFor(position) ?? null);
}

export function describeKnock(room: Room, { wish }: Visitor): string {
  if (typeof wish !== 'number') return 'Someone asks to watch';
  const name = room.match.seating.value.name(wish);
  return presenceOf(room, wish) === 'here' ? `${name} asks to join` : `Another phone asks to be ${name}`;
}
