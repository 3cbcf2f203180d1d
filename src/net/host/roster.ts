import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Seat } from '../../engine/table';
import { nameKey } from '../../engine/text';
import { inOrderOf, playersIn } from '../../match/lineup';
import type { Player } from '../../records/schemas';
import type { GuestSeat } from '../protocol/view';
import type { HostCredentials, StoredPhone } from './credentials';
import type { MatchAdapter } from './match-adapter';
import type { TablePhone } from './table-phone';
import { seatsForPhones } from './views';

/** A phone that has been let in, as things stand in the present match. */
export interface AdmittedPhone {
  readonly token: string;
  readonly player: string | null;
  /** `watcher` also while its player sits out, has left the match, or has had their seat taken back. */
  readonly seat: GuestSeat;
  /** Whether it chose to just watch. */
  readonly watching: boolean;
}

/** Who is in a room, and which phone plays which seat. Everything here is stored in the credentials. */
export class Roster {
  readonly #credentials: Signal<HostCredentials>;
  readonly #match: ReadonlySignal<MatchAdapter | null>;
  readonly #table: TablePhone;

  /** Clockwise. */
  readonly people = computed((): Player[] => {
    const found = this.#credentials.value.people.flatMap((id) => this.#table.players.find(id) ?? []);
    return [...new Set(found)].filter(({ deleted }) => !deleted);
  });

  readonly phones = computed((): AdmittedPhone[] => {
    const match = this.#match.value;
    const seats = match ? seatsForPhones(match) : [];
    const playerIn = (seat: GuestSeat | null): string | null =>
      (typeof seat === 'number' && match?.players.value[seat]) || null;
    const identify = this.#table.players.identify.value;
    const stored = this.#credentials.value.phones;
    const owners = stored.map(({ player }) => player && identify(player));
    return stored.map(({ token, seat: given, takenBack }, at) => {
      // When a seat is named, its phone becomes that player's, unless they have another.
      const player = owners[at] ?? (owners.includes(playerIn(given)) ? null : playerIn(given));
      const seat =
        seats.find((each) => player !== null && playerIn(each) === player) ??
        seats.find((each) => each === given && playerIn(each) === null);
      return { token, player, seat: takenBack ? 'watcher' : (seat ?? 'watcher'), watching: given === 'watcher' };
    });
  });

  constructor(credentials: Signal<HostCredentials>, match: ReadonlySignal<MatchAdapter | null>, table: TablePhone) {
    this.#credentials = credentials;
    this.#match = match;
    this.#table = table;
  }

  findPhone(token: string | null): AdmittedPhone | undefined {
    return this.phones.value.find((phone) => phone.token === token);
  }

  /** Of two players with this name, the one who is here. */
  playerNamed(name: string): Player | undefined {
    const here = this.people.value.find((person) => nameKey(person.name) === nameKey(name));
    return here ?? this.#table.players.everNamed(name);
  }

  /** Whether the player holds the table phone, or has a phone in the room, connected or not. */
  hasPhone(player: string): boolean {
    return player === this.#table.owner.value || this.phones.value.some((phone) => phone.player === player);
  }

  wasRemoved(player: string): boolean {
    return this.#credentials.value.removed.map(this.#table.players.identify.value).includes(player);
  }

  /** Sets who is here and their order, which is also how the next match is seated. */
  arrange(people: readonly string[]): void {
    this.#update({ people: [...people] });
    this.#table.lineUp(people);
  }

  addPerson(player: string): void {
    if (!this.#ids().includes(player)) this.arrange([...this.#ids(), player]);
  }

  dropPerson(player: string): void {
    this.arrange(this.#ids().filter((id) => id !== player));
  }

  /** Those who play are here, in the match's order. One who left the match and has no phone is taken to have gone. */
  followMatch(playing: readonly string[], left: readonly string[]): void {
    const stayed = this.#ids().filter((id) => !left.includes(id) || this.hasPhone(id));
    const everyone = [...new Set([...stayed, ...playing])].map((player) => ({ player }));
    this.#update({ people: playersIn(inOrderOf(everyone, playing)) });
  }

  /** Adds the phone, or changes the one with its token. No other keeps a claim to its seat. */
  putPhone(phone: Omit<StoredPhone, 'takenBack'>): void {
    const { phones, removed } = this.#credentials.value;
    const others = phones
      .filter(({ token }) => token !== phone.token)
      .map((other) => (typeof phone.seat === 'number' && other.seat === phone.seat ? { ...other, seat: null } : other));
    this.#update({
      phones: [...others, { ...phone, takenBack: false }],
      removed: removed.filter((player) => player !== phone.player),
    });
    if (phone.player !== null) this.addPerson(phone.player);
  }

  dropPhones(tokens: readonly string[]): void {
    this.#update({ phones: this.#credentials.value.phones.filter(({ token }) => !tokens.includes(token)) });
  }

  markRemoved(players: readonly string[]): void {
    this.#update({ removed: [...new Set([...this.#credentials.value.removed, ...players])] });
  }

  takeBack(seat: Seat): void {
    this.#changePhones((phone) => (phone.seat === seat ? { takenBack: true } : {}));
  }

  /** Call it before the match changes. `seatOf` says which unnamed seat of the next match an unnamed seat becomes. */
  prepareNextMatch(seatOf: (seat: Seat) => Seat | null): void {
    this.#changePhones(({ player }, { seat }) => ({
      player,
      seat: typeof seat === 'number' ? seatOf(seat) : seat,
      takenBack: false,
    }));
  }

  #changePhones(change: (phone: AdmittedPhone, stored: StoredPhone) => Partial<StoredPhone>): void {
    const phones = this.#credentials.value.phones.map((stored) => {
      const phone = this.findPhone(stored.token);
      return { ...stored, ...(phone && change(phone, stored)) };
    });
    this.#update({ phones });
  }

  #ids(): string[] {
    return this.people.value.map(({ id }) => id);
  }

  #update(change: Partial<HostCredentials>): void {
    this.#credentials.value = { ...this.#credentials.value, ...change };
  }
}
