import { batch, computed, effect, signal } from '@preact/signals';
import { present, type Seat } from '../../engine/table';
import { LAST_LINEUP } from '../../match/last-time';
import { playersIn } from '../../match/lineup';
import type { LiveMatches } from '../../match/live-matches';
import type { RunningMatch } from '../../match/running-match';
import { type StoredText, storedText } from '../../platform/web-storage';
import { nightOf } from '../../records/night';
import { ownerOf } from '../owner';
import { LIMITS } from '../protocol/limits';
import { readJson } from '../protocol/relay';
import { type HostCredentials, newCredentials, StoredCredentialsSchema } from './credentials';
import { Host } from './host';
import { KnownPhones } from './known-phones';
import { adaptMatch } from './match-adapter';
import { followResults } from './results';
import type { StoredCredentials } from './stored-credentials';
import type { TablePhone } from './table-phone';

export interface Room {
  readonly host: Host;
  /** Its present match, finished or not. Null before its first. */
  readonly match: RunningMatch | null;
}

export interface RoomWithMatch extends Room {
  readonly match: RunningMatch;
}

interface RoomOptions {
  /** Whether guests are also sent the group's other results of tonight, such as those from before the room opened. */
  readonly wholeNight?: boolean;
  readonly knownPhones?: StoredText;
}

/** The one room that this phone hosts. It moves from match to match, and stays open behind other screens. */
export class CurrentRoom {
  readonly room = signal<Room | null>(null);
  readonly #matches: LiveMatches;
  readonly #stored: StoredCredentials;
  readonly #table: TablePhone;
  readonly #showsMatch = signal(false);
  #subscriptions: (() => void)[] = [];
  #expectsNewMatch = false;

  constructor(matches: LiveMatches, stored: StoredCredentials, build: string, options: RoomOptions = {}) {
    const { store } = matches;
    this.#matches = matches;
    this.#stored = stored;
    this.#table = {
      build,
      players: store.players,
      knownPhones: new KnownPhones(options.knownPhones ?? storedText('tableside.known-phones')),
      group: store.groups.current,
      owner: computed(() => ownerOf(store, store.groups.current.value)?.id ?? null),
      showsMatch: this.#showsMatch,
      followResults: (ids) => followResults(store, ids, options.wholeNight ? nightOf(Date.now()) : null),
      lineUp: (people) =>
        store.memos.set(
          LAST_LINEUP,
          people.map((player) => ({ player })),
        ),
    };
  }

  open(match: RunningMatch | null, relay: string): void {
    const owner = this.#table.owner.peek();
    batch(() => {
      this.#attach(new Host(newCredentials(relay, owner === null || match ? [] : [owner]), null, this.#table), null);
      if (match) this.moveTo(match);
    });
  }

  /** Opens the room of the stored credentials: after a reload, or to take it back from another tab. */
  async reopen(): Promise<void> {
    const before = this.room.peek();
    const credentials = readJson(StoredCredentialsSchema, this.#stored.read());
    const id = credentials?.matches.at(-1);
    const opened = id === undefined ? null : await this.#matches.open(id);
    if (this.room.peek() !== before) return;
    const match = opened?.ok ? opened.value : null;
    if (!credentials || hasExpired(credentials, match)) return this.close();
    batch(() => {
      before?.host.stop();
      this.#detach();
      this.#showsMatch.value = match?.result.peek() === null;
      this.#attach(new Host(credentials, match && adaptMatch(this.#matches, match), this.#table), match);
    });
  }

  /** Carries on with the stored room, if there is one and it has not expired. */
  async resume(): Promise<void> {
    if (!this.room.peek() && this.#stored.read() !== null) await this.reopen();
    const room = this.room.peek();
    if (room && hasExpired(room.host.credentials.peek(), room.match)) this.close();
  }

  close(): void {
    const host = this.room.peek()?.host;
    batch(() => {
      this.#detach();
      this.#stored.write(null);
    });
    host?.close();
  }

  /** Seats those who are here in the next match that is set up. The room goes there, even from an unfinished match. */
  prepareNewMatch(): void {
    const people = this.room.peek()?.host.roster.people.peek() ?? [];
    if (people.length > 0) this.#table.lineUp(people.map(({ id }) => id));
    this.#expectsNewMatch = true;
  }

  /** Takes the room and its guests to another match. */
  moveTo(match: RunningMatch): void {
    const room = this.room.peek();
    if (!room) return;
    const { host, match: before } = room;
    const seatOf = (seat: Seat): Seat | null => before && seatInNext(before, match, seat);
    batch(() => {
      const { ownSeat } = host.credentials.peek();
      const me = host.people.peek().find(({ phone }) => phone === 'table');
      const owner = match.record.peek().sitters.findIndex(({ player }) => player === me?.player);
      this.#detach();
      host.switchMatch(adaptMatch(this.#matches, match), seatOf);
      host.update({ ownSeat: (ownSeat === null ? null : seatOf(ownSeat)) ?? (owner < 0 ? null : owner) });
      followPlayers(host, match);
      this.#attach(host, match);
      this.#showsMatch.value = true;
    });
  }

  /** Called when a match comes on screen. The room follows by itself only to a new one, and only when it is free to. */
  async onMatchShown(match: RunningMatch): Promise<void> {
    await this.resume();
    const room = this.room.peek();
    const expected = this.#expectsNewMatch;
    this.#expectsNewMatch = false;
    if (room?.match === match) this.#showsMatch.value = true;
    if (!room || room.match === match || match.result.peek()) return;
    const since = Math.max(room.host.credentials.peek().openedAt, room.match?.record.peek().startedAt ?? 0);
    const isFree = expected || room.match?.result.peek() !== null;
    if (isFree && match.record.peek().startedAt >= since) this.moveTo(match);
  }

  /** Called when another kind of page comes on screen. Guests who were looking at a result go back to the lobby. */
  onMatchLeft(): void {
    if (this.room.peek()?.match?.result.peek()) this.#showsMatch.value = false;
  }

  #attach(host: Host, match: RunningMatch | null): void {
    this.#subscriptions = [
      host.credentials.subscribe((credentials) => this.#stored.write(JSON.stringify(credentials))),
      ...(match ? [this.#matches.hold(match), ...connectSeats(host, match)] : []),
    ];
    this.room.value = { host, match };
  }

  #detach(): void {
    const match = this.room.peek()?.match;
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    this.room.value = null;
    if (!match) return;
    match.remoteSeats.value = [];
    match.ownSeat.value = null;
  }
}

/** Tells the match which seats have phones, and the room who joins or leaves the match. */
function connectSeats(host: Host, match: RunningMatch): (() => void)[] {
  const seating = computed(() => JSON.stringify(playersAt(match)));
  let followed = seating.peek();
  return [
    effect(() => {
      match.remoteSeats.value = host.roster.phones.value.flatMap(({ seat }) => (seat === 'watcher' ? [] : [seat]));
      match.ownSeat.value = host.credentials.value.ownSeat;
    }),
    seating.subscribe((next) => {
      if (next !== followed) followPlayers(host, match);
      followed = next;
    }),
  ];
}

function playersAt({ position, record }: RunningMatch): { playing: string[]; left: string[] } {
  const { table } = position.value.state;
  const playersOf = (seats: readonly Seat[]): string[] =>
    playersIn(seats.flatMap((seat) => record.value.sitters[seat] ?? []));
  return { playing: playersOf(present(table)), left: playersOf(table.left) };
}

function followPlayers(host: Host, match: RunningMatch): void {
  const { playing, left } = playersAt(match);
  host.roster.followMatch(playing, left);
}

function hasExpired({ openedAt }: HostCredentials, match: RunningMatch | null): boolean {
  const usedAt = Math.max(openedAt, match?.record.peek().startedAt ?? 0, match?.lines.at(-1)?.at ?? 0);
  return Date.now() - usedAt > LIMITS.roomIdleMs;
}

/** A named player's own seat. An unnamed one keeps their turn in the clockwise order, if that seat is unnamed. */
function seatInNext(before: RunningMatch, next: RunningMatch, seat: Seat): Seat | null {
  const player = before.record.peek().sitters[seat]?.player ?? null;
  const index = present(before.position.peek().state.table).indexOf(seat);
  const found = next.record
    .peek()
    .sitters.findIndex((sitter, at) => sitter.player === player && (player !== null || at === index));
  return found < 0 ? null : found;
}
