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
import { playAttempt } from './attempts';
import { type ConnectedGuest, ConnectedGuests } from './connected-guests';
import type { HostCredentials, SeatToken } from './credentials';
import type { MatchAdapter } from './match-adapter';
import { lobbyOf, seatsForPhones, viewFor } from './views';

/** The table phone's side of the protocol: it lets guests in, sends each its view, and plays what they ask for. */
export class Host {
  readonly credentials: Signal<HostCredentials>;
  readonly match: Signal<MatchAdapter>;
  /** Null until a relay has answered. */
  readonly identity = signal<RoomIdentity | null>(null);
  readonly online = signal(false);
  readonly refusal = signal<RelayRefusal | null>(null);
  readonly relay: RelayConnection;
  readonly #build: string;
  readonly #guests = new ConnectedGuests();
  readonly #stopSendingViews: () => void;

  /** A phone whose seat has gone to a bot, or has left the match, only watches. */
  readonly seatTokens = computed((): SeatToken[] => {
    const seats: readonly GuestSeat[] = seatsForPhones(this.match.value);
    const { seatTokens } = this.credentials.value;
    return seatTokens.map(({ token, seat }) => ({ token, seat: seats.includes(seat) ? seat : 'watcher' }));
  });

  /** One for each phone that has been let in and is connected. */
  readonly connectedSeats = computed(() =>
    this.seatTokens.value
      .filter(({ token }) => this.#guests.all.value.some((guest) => guest.token === token))
      .map(({ seat }) => seat),
  );

  /** The guests who are waiting to be let in, or to change seats. */
  readonly seatRequests = computed(() => {
    const seats: readonly (GuestSeat | null)[] = ['watcher', ...seatsForPhones(this.match.value)];
    return this.#guests.all.value.filter(
      ({ token, requestedSeat }) => seats.includes(requestedSeat) && requestedSeat !== this.#findToken(token)?.seat,
    );
  });

  constructor(credentials: HostCredentials, match: MatchAdapter, build: string) {
    this.credentials = signal(credentials);
    this.match = signal(match);
    this.#build = build;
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
    this.#stopSendingViews = effect(() => {
      for (const guest of this.#guests.all.value) this.#sendView(guest);
    });
  }

  /** Whatever phone had the seat before loses it. */
  letIn({ connection, token, requestedSeat }: ConnectedGuest): void {
    if (requestedSeat === null) return;
    const issued = { token: token ?? randomId(), seat: requestedSeat };
    batch(() => {
      if (requestedSeat !== 'watcher') this.removePhonesIn(requestedSeat);
      this.#update({ seatTokens: [...this.credentials.value.seatTokens.filter((old) => old.token !== token), issued] });
      if (this.#guests.find(connection)) this.#guests.put({ connection, token: issued.token, requestedSeat: null });
    });
  }

  /** A guest who asked to change seats keeps the one they have. */
  refuseRequest({ connection, token }: ConnectedGuest): void {
    if (token === null) this.#removeGuest(connection, 'not-admitted');
    else this.#send(connection, { type: 'seat-refused' });
  }

  /** Removes the seat's phone, or every watcher, from the room. */
  removePhonesIn(seat: GuestSeat): void {
    this.#revokeTokens((issued) => issued.seat === seat);
  }

  /** The seat plays on the table phone. Its own phone stays as a watcher, and may ask for it again. */
  takeBack(seat: Seat): void {
    const seatTokens = this.seatTokens.value;
    this.#update({ seatTokens: seatTokens.map((old) => (old.seat === seat ? { ...old, seat: 'watcher' } : old)) });
  }

  /** Takes every guest along. `seatOf` says which seat of the new match each seat of the old one becomes. */
  switchMatch(match: MatchAdapter, seatOf: (seat: Seat) => GuestSeat): void {
    const moved = (seat: GuestSeat): GuestSeat => (seat === 'watcher' ? seat : seatOf(seat));
    const seatTokens = this.seatTokens.value.map(({ token, seat }) => ({ token, seat: moved(seat) }));
    const ownSeat = moved(this.credentials.value.ownSeat ?? 'watcher');
    batch(() => {
      this.match.value = match;
      this.#update({ match: match.id, ownSeat: ownSeat === 'watcher' ? null : ownSeat, seatTokens });
    });
  }

  /** Disconnects without telling the guests, as a reload does. The credentials still open the same room. */
  stop(): void {
    this.#stopSendingViews();
    this.relay.close();
  }

  close(): void {
    for (const { connection } of this.#guests.all.value) this.#removeGuest(connection, 'closed');
    this.stop();
  }

  #onEntered(identity: RoomIdentity): void {
    // Another room has our short code. A new secret gives a new one, but would lose any guest who has joined.
    if (identity.code === null && this.credentials.value.seatTokens.length === 0) {
      this.#update({ secret: randomId() });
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
    const build = readJson(AnyHelloSchema, text)?.app ?? this.#build;
    const message = readJson(GuestMessageSchema, text);
    if (build !== this.#build) this.#removeGuest(connection, 'other-version');
    else if (message) {
      const issued = this.#findToken(message.token);
      if (message.token !== null && !issued) this.#removeGuest(connection, 'removed');
      else if (message.type === 'hello') this.#onHello(connection, message);
      else if (message.type === 'leave') this.#revokeTokens(({ token }) => token === message.token);
      else if (issued) void this.#onAttempt(connection, issued.seat, message.attempt);
    }
  }

  #onHello(connection: string, { token, requestedSeat, sentAt }: Hello): void {
    this.#guests.heardFrom(connection);
    this.#send(connection, { type: 'time', sentAt, now: this.match.peek().now() });
    const known = this.#guests.find(connection);
    // A `hello` with no token may have been sent while the view that brings the token was on its way.
    const guest = { connection, token: token ?? known?.token ?? null, requestedSeat };
    if (known?.token === guest.token && known.requestedSeat === requestedSeat) this.#sendView(known);
    else this.#guests.put(guest);
  }

  async #onAttempt(connection: string, seat: GuestSeat, attempt: Attempt): Promise<void> {
    const match = this.match.value;
    const played = playAttempt(match, seat, attempt, match.now());
    // A step that is not stored gets no answer, so that the guest sends it again.
    if (played.ok && !(await match.saved())) return;
    this.#send(connection, { type: 'answer', id: attempt.id, refusal: played.ok ? null : refusalIn(played) });
  }

  #sendView({ connection, token }: ConnectedGuest): void {
    const match = this.match.value;
    const issued = this.#findToken(token);
    const text = JSON.stringify(issued ? viewFor(match, issued) : lobbyOf(match, this.connectedSeats.value));
    if (this.#guests.markSent(connection, text)) this.relay.socket.emit('to-guest', connection, text);
  }

  #send(connection: string, message: HostMessage): void {
    if (this.online.peek()) this.relay.socket.emit('to-guest', connection, JSON.stringify(message));
  }

  #findToken(token: string | null): SeatToken | undefined {
    return this.seatTokens.value.find((issued) => issued.token === token);
  }

  #update(change: Partial<HostCredentials>): void {
    this.credentials.value = { ...this.credentials.value, ...change };
  }

  #revokeTokens(which: (issued: SeatToken) => boolean): void {
    const revoked: readonly (string | null)[] = this.seatTokens.value.filter(which).map(({ token }) => token);
    for (const { connection, token } of this.#guests.all.value) {
      if (revoked.includes(token)) this.#removeGuest(connection, 'removed');
    }
    this.#update({ seatTokens: this.credentials.value.seatTokens.filter(({ token }) => !revoked.includes(token)) });
  }

  #removeGuest(connection: string, reason: RemovalReason): void {
    this.#send(connection, { type: 'goodbye', reason });
    this.#guests.remove(connection);
  }
}
