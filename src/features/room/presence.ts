import { t } from '@lingui/core/macro';
import type { Seat } from '../../engine/table';
import { awaitedSeats } from '../../net/awaited-seats';
import type { Room, RoomWithMatch } from '../../net/host/current-room';
import type { JoinRequest } from '../../net/host/requests';
import type { AdmittedPhone } from '../../net/host/roster';
import { isolated, listOf } from '../../ui/words';

/** Where a seat plays: `here` on the table phone, or on a phone of its own, which is `connected` or `away`. */
export type Presence = 'here' | 'connected' | 'away';

export function presenceOf({ host, match }: RoomWithMatch, seat: Seat): Presence {
  if (!match.remoteSeats.value.includes(seat)) return 'here';
  return host.connectedSeats.value.includes(seat) ? 'connected' : 'away';
}

export function awaitedSeatsIn({ match }: RoomWithMatch): readonly Seat[] {
  const { referee, dealer } = match.loaded.ruleSet;
  const position = match.position.value;
  return awaitedSeats(referee, position.state, dealer?.waitingFor(position) ?? null);
}

/** Null for a phone that is nobody's. */
function ownerName({ host, match }: Room, { player, seat }: AdmittedPhone): string | null {
  const person = host.people.value.find((each) => each.player === player);
  if (person) return isolated(person.name);
  return match && seat !== 'watcher' ? match.seating.value.name(seat) : null;
}

/** It always says which phone asks, because a seat comes with its hand. */
export function describeRequest(room: Room, request: JoinRequest): string {
  const { phone, requestedSeat, name, taken } = request;
  const asker = phone ? ownerName(room, phone) : null;
  if (requestedSeat === 'watcher') return asker ? t`${asker}’s phone asks to just watch` : t`Someone asks to watch`;

  const player = requestedSeat === null ? isolated(name ?? '') : (room.match?.seating.value.name(requestedSeat) ?? '');
  if (asker === player) return t`${player}’s phone asks for its seat again`;
  if (asker) {
    return requestedSeat === null
      ? t`${asker}’s phone asks to be ${player}`
      : t`${asker}’s phone asks for ${player}’s seat`;
  }
  if (phone) return t`A phone that is watching asks to be ${player}`;
  if (taken) return t`Another phone asks to be ${player}`;
  return requestedSeat === null && request.player === null ? t`${player} is new here` : t`${player} asks to join`;
}

/** Why the table is held up by these players, whose phones are all away. */
export function describeAway(players: readonly string[]): string {
  const [player = ''] = players;
  return players.length === 1
    ? t`${player}’s phone is away`
    : t`The phones of ${{ players: listOf(players) }} are away`;
}
