import { batch, computed, type ReadonlySignal } from '@preact/signals';
import { randomId } from '../../engine/random';
import { cleanName } from '../../records/names';
import type { Hello, RemovalReason } from '../protocol/messages';
import { memberClaim } from '../protocol/recognition';
import type { GuestSeat } from '../protocol/view';
import { isProvenMember } from '../sync/membership-proof';
import type { ConnectedGuests } from './connected-guests';
import type { MatchAdapter } from './match-adapter';
import { type JoinRequest, requestOf } from './requests';
import type { AdmittedPhone, Roster } from './roster';
import type { TablePhone } from './table-phone';

interface AdmissionsParts {
  readonly roster: Roster;
  readonly guests: ConnectedGuests;
  readonly table: TablePhone;
  /** Null between matches. */
  readonly match: ReadonlySignal<MatchAdapter | null>;
  disconnect(connection: string, reason: RemovalReason): void;
}

/** Lets phones into a room, and removes them from it. */
export class Admissions {
  readonly #parts: AdmissionsParts;

  readonly requests = computed((): JoinRequest[] => {
    const { guests, roster, match } = this.#parts;
    return guests.all.value.flatMap((guest) => requestOf(guest, roster, match.value) ?? []);
  });

  constructor(parts: AdmissionsParts) {
    this.#parts = parts;
  }

  /** Whatever phone had the seat before, or was that player's, is removed. */
  letIn(request: JoinRequest): void {
    const { guests, table } = this.#parts;
    const { connection, phone, requestedSeat, name } = request;
    const token = request.token ?? randomId();
    batch(() => {
      const named = request.player ?? (name === null ? null : table.players.enrol(name).id);
      const seat = named === null ? requestedSeat : null;
      const player = named ?? (seat === 'watcher' ? null : (phone?.player ?? null));
      const isRival = (other: AdmittedPhone): boolean =>
        (player !== null && other.player === player) ||
        (typeof requestedSeat === 'number' && other.seat === requestedSeat);
      this.#revoke((other) => other.token !== token && isRival(other));
      this.#admit(token, player, seat);
      const guest = guests.find(connection);
      if (guest) guests.put({ ...guest, token, requestedSeat: null });
    });
  }

  /**
   * Lets in a phone from an earlier night, or a member of the group, with nobody asked, and gives its token. Such a
   * phone never takes the place of another.
   */
  recognise({ proofs, memberships }: Hello, room: string, connection: string): string | null {
    const { roster, table } = this.#parts;
    const known = table.knownPhones.recognise(proofs, room);
    if (known && roster.findPhone(known.token)) return known.token;
    const member = memberships.find(({ name, proof }) =>
      isProvenMember(table.group.value, room, memberClaim(connection, name), [proof]),
    );
    const name = cleanName(member?.name ?? '');
    const player = name
      ? (roster.playerNamed(name) ?? table.players.enrol(name))
      : known && table.players.find(known.player);
    if (!player || player.deleted || roster.hasPhone(player.id) || roster.wasRemoved(player.id)) return null;
    const token = known?.token ?? randomId();
    this.#admit(token, player.id, null);
    return token;
  }

  /** These phones are not recognised again. Their people stay, and play on the table phone. */
  removePhones(which: (phone: AdmittedPhone) => boolean): void {
    const { roster, table } = this.#parts;
    batch(() => {
      const removed = this.#revoke(which);
      roster.markRemoved(removed.flatMap(({ player }) => player ?? []));
      for (const { token } of removed) table.knownPhones.remember(token, null);
    });
  }

  /** For someone who has gone home. Their phone is recognised again on another night. */
  removePerson(player: string): void {
    const { roster } = this.#parts;
    batch(() => {
      this.#revoke((phone) => phone.player === player);
      roster.markRemoved([player]);
      roster.dropPerson(player);
    });
  }

  /** Someone who leaves in the middle of a match stays here, as the table phone plays their seat. */
  onLeave({ token, player }: AdmittedPhone): void {
    const { roster } = this.#parts;
    const match = this.#parts.match.value;
    const playing = match?.publicFacts.value.ending === null && match.players.value.includes(player);
    batch(() => {
      this.#revoke((phone) => phone.token === token);
      if (player !== null && !playing) roster.dropPerson(player);
    });
  }

  #admit(token: string, player: string | null, seat: GuestSeat | null): void {
    const { roster, table } = this.#parts;
    const known = player === null ? undefined : table.players.find(player);
    // Set-up leaves archived players out.
    if (known?.archived) table.players.put({ ...known, archived: false });
    roster.putPhone({ token, player, seat });
  }

  #revoke(which: (phone: AdmittedPhone) => boolean): AdmittedPhone[] {
    const { roster, guests, disconnect } = this.#parts;
    const revoked = roster.phones.value.filter(which);
    for (const guest of guests.all.value) {
      if (revoked.some(({ token }) => token === guest.token)) disconnect(guest.connection, 'removed');
    }
    roster.dropPhones(revoked.map(({ token }) => token));
    return revoked;
  }
}
