import { cleanName } from '../../records/names';
import type { GuestSeat } from '../protocol/view';
import type { ConnectedGuest } from './connected-guests';
import type { MatchAdapter } from './match-adapter';
import type { AdmittedPhone, Roster } from './roster';
import { seatsForPhones } from './views';

/** What a guest waits for the host to agree to: a seat, being someone, or just watching. */
export interface JoinRequest {
  readonly connection: string;
  readonly token: string | null;
  /** Set if it has been let in already, and asks for a change. */
  readonly phone: AdmittedPhone | undefined;
  /** Null if it gave a name. */
  readonly requestedSeat: GuestSeat | null;
  readonly name: string | null;
  /** Whom it would become. Null for an unnamed seat, a watcher, and a name that is new to the table phone. */
  readonly player: string | null;
  /** Whether another phone has that seat, or is that player's. */
  readonly taken: boolean;
}

/** Null if the guest asks for nothing, for what it has, or for a seat that no phone can play. */
export function requestOf(guest: ConnectedGuest, roster: Roster, match: MatchAdapter | null): JoinRequest | null {
  const { connection, token, requestedSeat } = guest;
  const phone = roster.findPhone(token);
  const from = { connection, token, phone, requestedSeat, name: null };
  const isAnothers = (player: string | null): boolean =>
    player !== null && player !== phone?.player && roster.hasPhone(player);

  if (requestedSeat === 'watcher') return phone?.watching ? null : { ...from, player: null, taken: false };
  if (requestedSeat !== null) {
    if (!match || !seatsForPhones(match).includes(requestedSeat) || phone?.seat === requestedSeat) return null;
    const player = match.players.value[requestedSeat] ?? null;
    const taken = isAnothers(player) || roster.phones.value.some(({ seat }) => seat === requestedSeat);
    return { ...from, player, taken };
  }
  const name = cleanName(guest.name ?? '');
  const player = roster.playerNamed(name)?.id ?? null;
  if (!name || (player !== null && player === phone?.player)) return null;
  return { ...from, name, player, taken: isAnothers(player) };
}
