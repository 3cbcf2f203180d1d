import { batch, effect, signal } from '@preact/signals';
import { randomId } from '../../engine/random';
import { present, type Seat } from '../../engine/table';
import type { LiveMatches } from '../../match/live-matches';
import type { RunningMatch } from '../../match/running-match';
import { readJson } from '../protocol/relay';
import type { GuestSeat } from '../protocol/view';
import { type HostCredentials, StoredCredentialsSchema } from './credentials';
import { Host } from './host';
import { adaptMatch } from './match-adapter';
import type { StoredCredentials } from './stored-credentials';

/** Last night's room must not claim the seats of tonight's match. */
const EXPIRES_AFTER_MS = 8 * 60 * 60 * 1000;

export interface Room {
  readonly host: Host;
  readonly match: RunningMatch;
}

/** The one room that this phone hosts. It moves from match to match, and stays open behind other screens. */
export class CurrentRoom {
  readonly room = signal<Room | null>(null);
  readonly #matches: LiveMatches;
  readonly #stored: StoredCredentials;
  readonly #build: string;
  #subscriptions: (() => void)[] = [];

  constructor(matches: LiveMatches, stored: StoredCredentials, build: string) {
    this.#matches = matches;
    this.#stored = stored;
    this.#build = build;
  }

  open(match: RunningMatch, relay: string): void {
    const { id } = match.record.peek();
    this.#start({ relay, secret: randomId(), openedAt: Date.now(), match: id, ownSeat: null, seatTokens: [] }, match);
  }

  /** Opens the room of the stored credentials: after a reload, or to take it back from another tab. */
  async reopen(): Promise<void> {
    const before = this.room.peek();
    const credentials = readJson(StoredCredentialsSchema, this.#stored.read());
    const opened = credentials && (await this.#matches.open(credentials.match));
    if (this.room.peek() !== before) return;
    if (!credentials || !opened?.ok || hasExpired(credentials, opened.value)) return this.close();
    batch(() => {
      before?.host.stop();
      this.#detach();
      this.#start(credentials, opened.value);
    });
  }

  close(): void {
    this.room.peek()?.host.close();
    batch(() => {
      this.#detach();
      this.#stored.write(null);
    });
  }

  /** Takes the room and its guests to another match. */
  moveTo(match: RunningMatch): void {
    const room = this.room.peek();
    if (!room) return;
    batch(() => {
      this.#detach();
      room.host.switchMatch(adaptMatch(this.#matches, match), (seat) => seatInNext(room.match, match, seat));
      this.#attach(room.host, match);
    });
  }

  /** Called when a match comes on screen. The room moves there if its own match is over and this one is not. */
  async onMatchShown(match: RunningMatch): Promise<void> {
    if (!this.room.peek() && this.#stored.exist.peek()) await this.reopen();
    const room = this.room.peek();
    if (!room) return;
    if (hasExpired(room.host.credentials.peek(), room.match)) this.close();
    else if (room.match.result.peek() && !match.result.peek()) this.moveTo(match);
  }

  #start(credentials: HostCredentials, match: RunningMatch): void {
    this.#attach(new Host(credentials, adaptMatch(this.#matches, match), this.#build), match);
  }

  #attach(host: Host, match: RunningMatch): void {
    this.#subscriptions = [
      this.#matches.hold(match),
      host.credentials.subscribe((credentials) => this.#stored.write(JSON.stringify(credentials))),
      effect(() => {
        match.remoteSeats.value = host.seatTokens.value.flatMap(({ seat }) => (seat === 'watcher' ? [] : [seat]));
        match.ownSeat.value = host.credentials.value.ownSeat;
      }),
    ];
    this.room.value = { host, match };
  }

  #detach(): void {
    const match = this.room.peek()?.match;
    if (!match) return;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    match.remoteSeats.value = [];
    match.ownSeat.value = null;
    this.room.value = null;
  }
}

function hasExpired({ openedAt }: HostCredentials, match: RunningMatch): boolean {
  const usedAt = Math.max(openedAt, match.record.peek().startedAt, match.lines.at(-1)?.at ?? 0);
  return Date.now() - usedAt > EXPIRES_AFTER_MS;
}

/** A named player is found by name. An unnamed one keeps their turn in the clockwise order, if that seat is unnamed. */
function seatInNext(before: RunningMatch, next: RunningMatch, seat: Seat): GuestSeat {
  const player = before.record.peek().sitters[seat]?.player ?? null;
  const index = present(before.position.peek().state.table).indexOf(seat);
  const found = next.record
    .peek()
    .sitters.findIndex((sitter, at) => sitter.player === player && (player !== null || at === index));
  return found < 0 ? 'watcher' : found;
}
