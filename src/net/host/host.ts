import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { randomId } from '../../engine/random';
import { refusalIn } from '../../engine/result';
import type { Seat } from '../../engine/table';
import {
  AnyHelloSchema,
  type Attempt,
  GuestMessageSchema,
  type Hello,
  type HostMessage,
  type RemovalReason,
} from '../protocol/messages';
import { PROTOCOL, type RelayRefusal, type RoomIdentity, readJson } from '../protocol/relay';
import type { GuestSeat } from '../protocol/view';
import { connectToRelay, type RelayConnection } from '../relay-connection';
import { Admissions } from './admissions';
import { playAttempt } from './attempts';
import { type ConnectedGuest, ConnectedGuests } from './connected-guests';
import type { HostCredentials } from './credentials';
import { type GuestState, guestStateOf } from './guest-state';
import type { MatchAdapter } from './match-adapter';
import type { JoinRequest } from './requests';
import type { PersonHere } from './room-views';
import { Roster } from './roster';
import type { TablePhone } from './table-phone';

/** How long a closed room stays at the relay, to tell the phones that were away. */
const CLOSING_MS = 60 * 60 * 1000;

/** The table phone's side of the protocol: it sends each guest what it may know, and plays what they ask for. */
export class Host {
  readonly credentials: Signal<HostCredentials>;
  /** The room's present match, finished or not. Null before its first. */
  readonly match: Signal<MatchAdapter | null>;
  /** Null until a relay has answered. */
  readonly identity = signal<RoomIdentity | null>(null);
  readonly online = signal(false);
  readonly refusal = signal<RelayRefusal | null>(null);
  readonly relay: RelayConnection;
  readonly roster: Roster;
  readonly admissions: Admissions;
  readonly #table: TablePhone;
  readonly #guests = new ConnectedGuests();
  readonly #state: GuestState;
  readonly #stopEffects: readonly (() => void)[];
  #closing: ReturnType<typeof setTimeout> | undefined;

  readonly connectedPhones = computed(() =>
    this.roster.phones.value.filter(({ token }) => this.#guests.all.value.some((guest) => guest.token === token)),
  );
  readonly connectedSeats = computed(() => this.connectedPhones.value.map(({ seat }) => seat));

  readonly people = computed((): PersonHere[] =>
    this.roster.people.value.map(({ id, name, colour }) => ({ player: id, name, colour, phone: this.#phoneOf(id) })),
  );

  /** Null between matches. */
  readonly #shownMatch = computed(() => {
    const match = this.match.value;
    return match?.publicFacts.value.ending && !this.#table.showsMatch.value ? null : match;
  });

  constructor(credentials: HostCredentials, match: MatchAdapter | null, table: TablePhone) {
    this.credentials = signal(credentials);
    this.match = signal(match);
    this.#table = table;
    this.roster = new Roster(this.credentials, this.match, table);
    this.#state = guestStateOf(this, table, this.#shownMatch);
    this.admissions = new Admissions({
      roster: this.roster,
      guests: this.#guests,
      table,
      match: this.#shownMatch,
      disconnect: (connection, reason) => this.#removeGuest(connection, reason),
    });
    this.relay = connectToRelay(credentials.relay, {
      ticket: () => ({ protocol: PROTOCOL, role: 'host', secret: this.credentials.value.secret }),
      entered: (identity) => this.#onEntered(identity),
      dropped: () => {
        this.online.value = false;
        for (const { connection } of this.#guests.all.value) this.#guests.remove(connection);
      },
      refused: (reason) => {
        this.refusal.value = reason;
        return reason !== 'hosted-elsewhere' && reason !== 'other-version';
      },
    });
    this.relay.socket.on('guest-left', (connection) => this.#guests.remove(connection));
    this.relay.socket.on('from-guest', (connection, text) => this.#onMessage(connection, text));
    const owners = computed(() => this.roster.phones.value.map(({ token, player }) => `${token} ${player}`).join());
    this.#stopEffects = [
      // The results are followed with no guest connected too, so that they are ready for one who returns.
      effect(() => void this.#state.results.value),
      effect(() => {
        for (const guest of this.#guests.all.value) this.#sendState(guest);
      }),
      owners.subscribe(() => {
        if (this.#closing) return;
        for (const { token, player } of this.roster.phones.value) table.knownPhones.remember(token, player);
      }),
    ];
  }

  /** A guest who asked for a change stays as they are. */
  refuseRequest({ connection, token }: JoinRequest): void {
    if (token === null) this.#removeGuest(connection, 'not-admitted');
    else this.#send(connection, { type: 'seat-refused' });
  }

  /** Takes every guest along. Named players find their own seats; `seatOf` says what becomes of an unnamed one. */
  switchMatch(match: MatchAdapter, seatOf: (seat: Seat) => Seat | null): void {
    batch(() => {
      this.roster.prepareNextMatch(seatOf);
      this.match.value = match;
      this.update({ matches: [...this.credentials.value.matches.filter((id) => id !== match.id), match.id] });
    });
  }

  update(change: Partial<HostCredentials>): void {
    this.credentials.value = { ...this.credentials.value, ...change };
  }

  /** Disconnects without telling the guests, as a reload does. The credentials still open the same room. */
  stop(): void {
    clearTimeout(this.#closing);
    for (const stop of this.#stopEffects) stop();
    this.relay.close();
  }

  /** Tells every guest: at once, or as they return. */
  close(): void {
    this.#closing = setTimeout(() => this.stop(), CLOSING_MS);
    this.#sayClosed(this.#guests.all.value);
  }

  #sayClosed(guests: readonly Pick<ConnectedGuest, 'connection' | 'token'>[]): void {
    batch(() => {
      for (const { connection } of guests) this.#removeGuest(connection, 'closed');
      this.roster.dropPhones(guests.flatMap(({ token }) => token ?? []));
    });
    if (this.roster.phones.value.length === 0) this.stop();
  }

  #phoneOf(player: string): PersonHere['phone'] {
    if (this.connectedPhones.value.some((phone) => phone.player === player)) return 'connected';
    if (player === this.#table.owner.value) return 'table';
    return this.roster.hasPhone(player) ? 'away' : 'none';
  }

  #onEntered(identity: RoomIdentity): void {
    // Another room has our short code. A new secret gives a new one, but would lose any guest who has joined.
    if (identity.code === null && this.credentials.value.phones.length === 0) {
      this.update({ secret: randomId() });
      this.relay.reconnect();
      return;
    }
    batch(() => {
      this.identity.value = identity;
      this.online.value = true;
      this.refusal.value = null;
    });
  }

  #onMessage(connection: string, text: string): void {
    // The build is compared first, because the rest of another build's `hello` may have another shape.
    const build = readJson(AnyHelloSchema, text)?.app ?? this.#table.build;
    const message = readJson(GuestMessageSchema, text);
    if (build !== this.#table.build) this.#removeGuest(connection, 'other-version');
    else if (message) {
      const phone = this.roster.findPhone(message.token);
      if (this.#closing) {
        const results = this.#state.results.value;
        if (phone && results) this.#send(connection, results);
        this.#sayClosed([{ connection, token: message.token }]);
      } else if (message.token !== null && !phone) this.#removeGuest(connection, 'removed');
      else if (message.type === 'hello') batch(() => this.#onHello(connection, message));
      else if (phone && message.type === 'leave') this.admissions.onLeave(phone);
      else if (phone && message.type === 'attempt') void this.#onAttempt(connection, phone.seat, message.attempt);
    }
  }

  #onHello(connection: string, hello: Hello): void {
    const { requestedSeat, name, resultsVersion, sentAt } = hello;
    const known = this.#guests.find(connection);
    const room = this.identity.value?.room;
    this.#guests.heardFrom(connection);
    this.#send(connection, { type: 'time', sentAt, now: this.match.value?.now() ?? Date.now() });
    // A `hello` with no token may have been sent while the message that brings the token was on its way.
    const token = hello.token ?? known?.token ?? (room ? this.admissions.recognise(hello, room, connection) : null);
    const guest = { connection, token, requestedSeat, name, resultsVersion };
    if (known && JSON.stringify(known) === JSON.stringify(guest)) this.#sendState(known);
    else this.#guests.put(guest);
  }

  async #onAttempt(connection: string, seat: GuestSeat, attempt: Attempt): Promise<void> {
    const match = this.match.value;
    if (!match) return;
    const played = playAttempt(match, seat, attempt, match.now());
    // A step that is not stored gets no answer, so that the guest sends it again.
    if (played.ok && !(await match.saved())) return;
    this.#send(connection, { type: 'answer', id: attempt.id, refusal: played.ok ? null : refusalIn(played) });
  }

  #sendState(guest: ConnectedGuest): void {
    const { connection } = guest;
    for (const [topic, message] of this.#state.messagesFor(guest)) {
      const text = JSON.stringify(message);
      if (this.#guests.markSent(connection, topic, text) && message)
        this.relay.socket.emit('to-guest', connection, text);
    }
  }

  #send(connection: string, message: HostMessage): void {
    if (this.online.peek()) this.relay.socket.emit('to-guest', connection, JSON.stringify(message));
  }

  #removeGuest(connection: string, reason: RemovalReason): void {
    this.#send(connection, { type: 'goodbye', reason });
    this.#guests.remove(connection);
  }
}
