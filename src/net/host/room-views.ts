import type { Attendee, Lobby, RoomState } from '../protocol/room-state';
import type { MatchAdapter } from './match-adapter';
import type { AdmittedPhone } from './roster';
import { seatsForPhones } from './views';

/** Someone who is here, with the id that only the table phone knows. */
export interface PersonHere extends Attendee {
  readonly player: string;
}

function attendeeOf({ name, colour, phone }: PersonHere): Attendee {
  return { name, colour, phone };
}

/** For guests who have not been let in: names, and nothing of the play. */
export function lobbyOf(
  match: MatchAdapter | null,
  people: readonly PersonHere[],
  connected: readonly AdmittedPhone[],
): Lobby {
  const seats = match ? seatsForPhones(match) : [];
  const seated = seats.map((seat) => match?.players.value[seat]);
  return {
    type: 'lobby',
    game: match?.game ?? null,
    lineup: match?.publicFacts.value.lineup ?? [],
    seats: seats.map((seat) => ({ seat, taken: connected.some((phone) => phone.seat === seat) })),
    people: people.filter(({ player }) => !seated.includes(player)).map(attendeeOf),
  };
}

export function roomStateFor(
  { token, player, watching }: AdmittedPhone,
  people: readonly PersonHere[],
  { code, groupProof, grantedName, playing }: Pick<RoomState, 'code' | 'groupProof' | 'grantedName' | 'playing'>,
): RoomState {
  const me = people.findIndex((person) => person.player === player);
  return {
    type: 'room',
    token,
    code,
    groupProof,
    people: people.map(attendeeOf),
    me: me < 0 ? null : me,
    watching,
    grantedName,
    playing,
  };
}
