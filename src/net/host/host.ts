import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { randomId } from '../../engine/random';
import type { Seat } from '../../engine/table';
import { type Link, openLink } from '../link';
import {
  type Attempt,
  type Goodbye,
  type GuestMessage,
  GuestMessageSchema,
  type HostMessage,
  type Place,
} from '../protocol/messages';
import { type RoomIdentity, PROTOCOL, type RelayRefusal, readJson } from '../protocol/relay';
import { playAttempt } from './attempts';
import type { HostedMatch } from './hosted-match';
import type { Papers, Pass } from './papers';
import { lobbyOf, seatsForPhones, viewFor } from './views';

/** Guests greet every ten seconds. A relay that dies cannot say who went with it. */
const SILENCE = 35_000;

/** A phone that is connected now. */
export interface Visitor {
  readonly connection: string;
  readonly token: string | null;
  readonly wish: Place | null;
}

/** The table phone's side of a room: it lets guests in, sends each its view, and plays what they ask for. */
export class Host {
  readonly papers: Signal<Papers>;
  readonly match: Signal<HostedMatch>;
  /** The room's id and code, once a relay has told them. */
  readonly entered = signal<RoomIdentity | null>(null);
  readonly online = signal(false);
  readonly refusal = signal<RelayRefusal | null>(null);
  readonly link: Link;
  readonly #visitors = signal<readonly Visitor[]>([]);
  readonly #contact = new Map<string, { readonly silence: ReturnType<typeof setTimeout>; shown?: string }>();
  readonly #stopShowing: () => void;

  /** A phone whose seat has gone to a bot, or has left the match, only watches. */
  readonly passes = computed((): Pass[] => {
    const seats: readonly Place[] = seatsForPhones(this.match.value);
    return this.papers.value.passes.map((pass) => (seats.includes(pass.place) ? pass : { ...pass, place: 'watcher' }));
  });

  /** The passes whose phones are connected. */
  readonly connected = computed(() =>
    this.passes.value.filter(({ token }) => this.#visitors.value.some((visitor) => visitor.token === token)),
  );

  /** Those who wait to be let in. */
  readonly knocking = computed(() => {
    const places: readonly (Place | null)[] = ['watcher', ...seatsForPhones(this.match.value)];
    return this.#visitors.value.filter(
      ({ token, wish }) => places.includes(wish) && wish !== this.#passOf(token)?.place,
    );
  });

  constructor(papers: Papers, match: HostedMatch) {
    this.papers = signal(papers);
    this.match = signal(match);
    this.link = openLink(papers.relay, {
      ticket: () => ({ protocol: PROTOCOL, role: 'host', secret: this.papers.value.secret }),
      entered: (entered) => this.#enter(entered),
      dropped: () => {
        this.online.value = false;
        for (const { connection } of this.#visitors.value) this.#forget(connection);
      },
      refused: (reason) => {
        this.refusal.value = reason;
        return reason !== 'hosted-elsewhere' && reason !== 'other-version';
      },
    });
    this.link.socket.on('guest-left', (connection) => this.#forget(connection));
    this.link.socket.on('from-guest', (connection, text) => {
      const message = readJson(GuestMessageSchema, text);
      if (message) this.#hear(connection, message);
    });
    this.#stopShowing = effect(() => {
      for (const visitor of this.#visitors.value) this.#show(visitor);
    });
  }

  /** Whatever phone had the seat before loses it. */
  letIn({ connection, token, wish }: Visitor): void {
    if (wish === null) return;
    const pass = { token: token ?? randomId(), place: wish };
    batch(() => {
      if (wish !== 'watcher') this.free(wish);
      this.#setPasses([...this.papers.value.passes.filter((other) => other.token !== token), pass]);
      this.#visitors.value = this.#visitors.value.map((visitor) =>
        visitor.connection === connection ? { connection, token: pass.token, wish: null } : visitor,
      );
    });
  }

  /** Someone who asked for another place keeps the one they have. */
  turnAway({ connection, token }: Visitor): void {
    if (token === null) this.#dismiss(connection, 'turned-away');
    else this.#send(connection, { type: 'declined' });
  }

  /** Sends the seat's phone, or every watcher, out of the room. */
  free(place: Place): void {
    this.#revoke((pass) => pass.place === place);
  }

  /** The seat plays on the table phone. Its own phone stays on as a watcher, and may ask for it again. */
  takeBack(seat: Seat): void {
    this.#setPasses(this.passes.value.map((pass) => (pass.place === seat ? { ...pass, place: 'watcher' } : pass)));
  }

  /** Takes everyone along to another match. `seatOf` says where a seat of the old one sits in it. */
  follow(match: HostedMatch, seatOf: (seat: Seat) => Place): void {
    const passes = this.passes.value.map(({ token, place }) => ({
      token,
      place: place === 'watcher' ? place : seatOf(place),
    }));
    const { ownSeat } = this.papers.value;
    const own = ownSeat === null ? 'watcher' : seatOf(ownSeat);
    batch(() => {
      this.match.value = match;
      this.papers.value = { ...this.papers.value, match: match.id, ownSeat: own === 'watcher' ? null : own, passes };
    });
  }

  /** Goes quiet, as a reload does. The papers still open the same room. */
  stop(): void {
    this.#stopShowing();
    this.link.close();
  }

  close(): void {
    for (const { connection } of this.#visitors.value) this.#dismiss(connection, 'closed');
    this.stop();
  }

  #enter(entered: RoomIdentity): void {
    // Once guests hold the id, a room whose code is taken makes do with its QR code.
    if (entered.code === null && this.papers.value.passes.length === 0) {
      this.papers.value = { ...this.papers.value, secret: randomId() };
      this.link.reconnect();
      return;
    }
    batch(() => {
      this.entered.value = entered;
      this.online.value = true;
      this.refusal.value = null;
    });
  }

  #hear(connection: string, message: GuestMessage): void {
    const pass = this.#passOf(message.token);
    if (message.type === 'hello' && message.app !== APP_VERSION) this.#dismiss(connection, 'other-version');
    else if (message.token !== null && !pass) this.#dismiss(connection, 'freed');
    else if (message.type === 'hello') this.#greet(connection, message);
    else if (message.type === 'leave') this.#revoke(({ token }) => token === message.token);
    else if (pass) void this.#answer(connection, pass, message.attempt);
  }

  #greet(connection: string, { token, wish, sentAt }: Extract<GuestMessage, { type: 'hello' }>): void {
    clearTimeout(this.#contact.get(connection)?.silence);
    this.#contact.set(connection, { silence: setTimeout(() => this.#forget(connection), SILENCE) });
    this.#send(connection, { type: 'time', sentAt, now: Date.now() });
    const visitors = this.#visitors.value;
    const known = visitors.find((visitor) => visitor.connection === connection);
    // A greeting may cross with the view that brings its token.
    const visitor = { connection, token: token ?? known?.token ?? null, wish };
    if (known?.token === visitor.token && known.wish === wish) this.#show(known);
    else this.#visitors.value = [...visitors.filter((other) => other !== known), visitor];
  }

  async #answer(connection: string, { place }: Pass, attempt: Attempt): Promise<void> {
    const match = this.match.value;
    const played = playAttempt(match, place, attempt, Date.now());
    // With no answer the guest sends it again, which is what a move that is not yet stored needs.
    if (played.ok && !(await match.saved())) return;
    const refusal = played.ok ? null : { reason: played.reason, seat: played.seat, number: played.number };
    this.#send(connection, { type: 'answer', id: attempt.id, refusal });
  }

  #show({ connection, token }: Visitor): void {
    const match = this.match.value;
    const pass = this.#passOf(token);
    const taken = (): Place[] => this.connected.value.map(({ place }) => place);
    const text = JSON.stringify(pass ? viewFor(match, pass) : lobbyOf(match, taken()));
    const contact = this.#contact.get(connection);
    if (!contact || contact.shown === text) return;
    contact.shown = text;
    this.link.socket.emit('to-guest', connection, text);
  }

  #send(connection: string, message: HostMessage): void {
    if (this.online.peek()) this.link.socket.emit('to-guest', connection, JSON.stringify(message));
  }

  #passOf(token: string | null): Pass | undefined {
    return this.passes.value.find((pass) => pass.token === token);
  }

  #setPasses(passes: Pass[]): void {
    this.papers.value = { ...this.papers.value, passes };
  }

  #revoke(goes: (pass: Pass) => boolean): void {
    const gone: readonly (string | null)[] = this.passes.value.filter(goes).map(({ token }) => token);
    for (const { connection, token } of this.#visitors.value) if (gone.includes(token)) this.#dismiss(connection, 'freed');
    this.#setPasses(this.papers.value.passes.filter(({ token }) => !gone.includes(token)));
  }

  #dismiss(connection: string, reason: Goodbye): void {
    this.#send(connection, { type: 'goodbye', reason });
    this.#forget(connection);
  }

  #forget(connection: string): void {
    clearTimeout(this.#contact.get(connection)?.silence);
    this.#contact.delete(connection);
    this.#visitors.value = this.#visitors.value.filter((visitor) => visitor.connection !== connection);
  }
}
