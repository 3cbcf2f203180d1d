import { batch, computed, type Signal, signal } from '@preact/signals';
import { randomId } from '../../engine/random';
import type { Refusal } from '../../engine/result';
import {
  type GuestAction,
  type GuestMessage,
  type Hello,
  type HostMessage,
  HostMessageSchema,
  type RemovalReason,
} from '../protocol/messages';
import { PROTOCOL, type RelayRefusal, readJson } from '../protocol/relay';
import type { Lobby, Results, RoomState } from '../protocol/room-state';
import type { GuestSeat, View } from '../protocol/view';
import { connectToRelay, type RelayConnection } from '../relay-connection';
import { HostClock } from './host-clock';
import { type GuestSession, hasExpired } from './session';

const HEARTBEAT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 2000;
/** The relay keeps nothing, so a room that closed while this phone was away is known only by its silence. */
const HOST_GONE_AFTER_MS = 3 * 60 * 1000;
const HEARD_AT_PRECISION_MS = 30_000;

/** A host that cannot save never answers, and repeating the whole outbox must stay within the relay's rate limit. */
const OUTBOX_LENGTH = 20;

export type ConnectionStatus = 'no-relay' | 'no-host' | 'live';

export type DisconnectReason = RemovalReason | RelayRefusal;

/** What may get a phone into a room with nobody asked. */
export type Introduction = Pick<Hello, 'proofs' | 'memberships'>;

type Introduce = (session: GuestSession, connection: string) => Introduction;

const STRANGER: Introduction = { proofs: [], memberships: [] };

/** A guest's side of the protocol: it holds what the host sends, and repeats its own moves until they are answered. */
export class Guest {
  readonly session: Signal<GuestSession>;
  readonly status = signal<ConnectionStatus>('no-relay');
  /** The host has been silent for minutes. This ends as soon as it answers. */
  readonly hostGone = signal(false);
  /** The latest lobby or view. Null between matches, once this phone has been let in. */
  readonly received = signal<Lobby | View | null>(null);
  /** Null until this phone is let in. */
  readonly room = signal<RoomState | null>(null);
  readonly results = signal<Results | null>(null);
  readonly disconnectReason = signal<DisconnectReason | null>(null);
  /** Why the host refused the last move. */
  readonly refusal = signal<Refusal | null>(null);
  readonly clock = new HostClock();
  readonly relay: RelayConnection;
  readonly #build: string;
  readonly #introduce: Introduce;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #receivedText = '';

  /** Whether this guest has acted on the view on screen, and the host has not answered yet. */
  readonly sending = computed(() => {
    const view = this.received.value;
    const { outbox } = this.session.value;
    return view?.type === 'view' && outbox.some(({ match, step }) => match === view.match && step === view.step);
  });

  constructor(session: GuestSession, build: string, introduce: Introduce = () => STRANGER) {
    this.#build = build;
    this.#introduce = introduce;
    this.session = signal(session);
    this.relay = connectToRelay(session.relay, {
      ticket: () => ({ protocol: PROTOCOL, role: 'guest', room: this.session.value.room }),
      entered: ({ room }) => {
        this.#update({ room });
        this.#lookForHost();
      },
      dropped: () => {
        clearTimeout(this.#timer);
        this.status.value = 'no-relay';
      },
      refused: (reason) => {
        // A guest who has been let in keeps trying: its own dead connections may be what fills the limit.
        const temporary =
          this.session.value.token !== null && ['too-fast', 'too-many-joins', 'room-full'].includes(reason);
        if (!temporary) this.disconnectReason.value = reason;
        return temporary;
      },
    });
    this.relay.socket.on('host-changed', () => this.status.value !== 'no-relay' && this.#lookForHost());
    this.relay.socket.on('from-host', (text) => {
      const message = readJson(HostMessageSchema, text);
      if (message) batch(() => this.#onMessage(message, text));
    });
  }

  /** Null withdraws the request. */
  requestSeat(requestedSeat: GuestSeat | null): void {
    this.#update({ requestedSeat, name: null });
    this.#sendHello();
  }

  /** Asks to be the person of this name, who may be new to the host. */
  requestName(name: string): void {
    this.#update({ requestedSeat: null, name });
    this.#sendHello();
  }

  /** False if this guest has already acted on the view on screen, as with a double tap. */
  act(action: GuestAction): boolean {
    const view = this.received.value;
    if (view?.type !== 'view' || this.sending.value) return false;
    const attempt = { id: randomId(), match: view.match, step: view.step, action };
    this.#update({ outbox: [...this.session.value.outbox, attempt].slice(-OUTBOX_LENGTH) });
    this.#send({ type: 'attempt', token: view.token, attempt });
    setTimeout(() => this.session.value.outbox.includes(attempt) && this.#sendHello(), ANSWER_TIMEOUT_MS);
    return true;
  }

  /** For a phone that wakes up or finds its network again. */
  wake(): void {
    if (this.#endIfExpired()) return;
    this.relay.check();
    this.#sendHello();
  }

  /** Gives up the seat. */
  leave(): void {
    const { token } = this.session.value;
    if (token) this.#send({ type: 'leave', token });
    this.#endSession();
  }

  /** Disconnects without telling the host, as a reload does. The session still leads back to the same seat. */
  stop(): void {
    this.relay.close();
  }

  #onMessage(message: HostMessage, text: string): void {
    const { token, requestedSeat, heardAt, outbox } = this.session.value;
    switch (message.type) {
      case 'time':
        this.clock.addReading(message.sentAt, message.now, this.clock.localTime());
        this.status.value = 'live';
        this.hostGone.value = false;
        if (Math.abs(Date.now() - heardAt) > HEARD_AT_PRECISION_MS) this.#update({ heardAt: Date.now() });
        if (token) for (const attempt of outbox) this.#send({ type: 'attempt', token, attempt });
        this.#scheduleHello(outbox.length > 0 ? ANSWER_TIMEOUT_MS : HEARTBEAT_MS);
        return;
      case 'lobby':
      case 'view':
        if (text === this.#receivedText) return;
        this.#receivedText = text;
        // What happened before this phone arrived should not move or make a sound.
        this.received.value =
          message.type === 'view' && this.received.value?.type !== 'view' ? { ...message, lastStep: null } : message;
        if (message.type === 'view')
          this.#onAdmitted(message.token, message.seat !== 'watcher' && message.seat === requestedSeat);
        return;
      case 'room':
        this.#onRoomState(message);
        return;
      case 'results':
        this.results.value = message;
        // Until it hears of the new version, the host would not send the old one back, as after an undo.
        this.#sendHello();
        return;
      case 'answer':
        if (!outbox.some(({ id }) => id === message.id)) return;
        this.#update({ outbox: outbox.filter(({ id }) => id !== message.id) });
        this.refusal.value = message.refusal;
        return;
      case 'seat-refused':
        this.requestSeat(null);
        return;
      case 'goodbye':
        // The token stays valid, so the guest has its seat back after updating.
        if (message.reason === 'other-version') this.stop();
        else this.#endSession();
        this.disconnectReason.value = message.reason;
    }
  }

  #onRoomState(room: RoomState): void {
    const { requestedSeat, name } = this.session.value;
    if (JSON.stringify(room) !== JSON.stringify(this.room.value)) this.room.value = room;
    if (!room.playing) {
      this.received.value = null;
      this.#receivedText = '';
    }
    // A request for a seat ends with its match.
    const seatSettled = requestedSeat === 'watcher' ? room.watching : requestedSeat !== null && !room.playing;
    this.#onAdmitted(room.token, seatSettled || (name !== null && name === room.grantedName));
  }

  /** A new token answers whatever was asked. */
  #onAdmitted(token: string, requestSettled: boolean): void {
    if (requestSettled || token !== this.session.value.token) this.#update({ token, requestedSeat: null, name: null });
  }

  #onSilence(): void {
    if (this.#endIfExpired()) return;
    this.hostGone.value = Date.now() - this.session.value.heardAt > HOST_GONE_AFTER_MS;
    // The silence may be this phone's own connection, which would otherwise look open for up to 20 seconds.
    this.relay.check();
    this.#lookForHost();
  }

  #endIfExpired(): boolean {
    if (!hasExpired(this.session.value)) return false;
    this.#endSession();
    this.disconnectReason.value ??= 'closed';
    return true;
  }

  #endSession(): void {
    this.stop();
    this.#update({ token: null, requestedSeat: null, name: null, outbox: [] });
  }

  #lookForHost(): void {
    this.status.value = 'no-host';
    this.#sendHello();
  }

  #sendHello(): void {
    if (this.status.value === 'no-relay') return;
    const session = this.session.value;
    const { token, requestedSeat, name } = session;
    this.#send({
      type: 'hello',
      app: this.#build,
      sentAt: this.clock.localTime(),
      token,
      requestedSeat,
      name,
      ...(token === null ? this.#introduce(session, this.relay.socket.id ?? '') : STRANGER),
      resultsVersion: this.results.value?.version ?? null,
      wish: null,
    });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#onSilence(), ANSWER_TIMEOUT_MS);
  }

  #scheduleHello(delay: number): void {
    clearTimeout(this.#timer);
    if (this.status.value !== 'no-relay') this.#timer = setTimeout(() => this.#sendHello(), delay);
  }

  /** Socket.IO would keep what is sent while offline, and deliver it before the relay has let this phone in. */
  #send(message: GuestMessage): void {
    if (this.status.value !== 'no-relay') this.relay.socket.emit('to-host', JSON.stringify(message));
  }

  #update(change: Partial<GuestSession>): void {
    this.session.value = { ...this.session.value, ...change };
  }
}
