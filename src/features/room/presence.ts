import { t } from '@lingui/core/macro';
import type { Seat } from '../../engine/table';
import { awaitedSeats } from '../../net/awaited-seats';
import type { ConnectedGuest } from '../../net/host/connected-guests';
import type { Room } from '../../net/host/current-room';

/** Where a seat plays: `here` on the table phone, or on a phone of its own, which is `connected` or `away`. */
export type Presence = 'here' | 'connected' | 'away';

export function presenceOf({ host, match }: Room, seat: Seat): Presence {
  if (!match.remoteSeats.value.includes(seat)) return 'here';
  return host.connectedSeats.value.includes(seat) ? 'connected' : 'away';
}

export function awaitedSeatsIn({ match }: Room): readonly Seat[] {
  const { referee, dealer } = match.loaded.ruleSet;
  const position = match.position.value;
  return awaitedSeats(referee, position.state, dealer?.waitingFor(position) ?? null);
}

export function describeRequest(room: Room, { requestedSeat }: ConnectedGuest): string {
  if (typeof requestedSeat !== 'number') return t`Someone asks to watch`;
  const player = room.match.seating.value.name(requestedSeat);
  return presenceOf(room, requestedSeat) === 'here' ? t`${player} asks to join` : t`Another phone asks to be ${player}`;
}
