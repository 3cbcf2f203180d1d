import { batch, computed, type Signal, signal } from '@preact/signals';
import { randomId } from '../../engine/random';
import type { Refusal } from '../../engine/result';
import { type Link, openLink } from '../link';
import {
  type Goodbye,
  type GuestAction,
  type GuestMessage,
  type HostMessage,
  HostMessageSchema,
  type Lobby,
  type Place,
  type View,
} from '../protocol/messages';
import { PROTOCOL, type RelayRefusal, readJson } from '../protocol/relay';
import { HostClock } from './host-clock';
import type { Visit } from './visit';

const HEARTBEAT = 10_000;
const PATIENCE = 2000;

/** A host that cannot save plays on without answering, and the repeats must stay within the relay's rate. */
const OUTBOX_LENGTH = 20;

export type Contact = 'no-relay' | 'no-host' | 'live';

export type Parting = Goodbye | RelayRefusal;

/** Another phone's side of a room: it shows what the host sends, and repeats its own moves until they are answered. */
export class Guest {
  readonly visit: Signal<Visit>;
  readonly contact = signal<Contact>('no-relay');
  readonly shown = signal<Lobby | View | null>(null);
  /** Why the visit is over. */
  readonly parting = signal<Parting | null>(null);
  /** Why the host refused the last move. */
  readonly refusal = signal<Refusal | null>(null);
  readonly clock = new HostClock();
  readonly link: Link;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #shownText = '';

  /** Whether the decision on screen has been answered, and the answer is on its way. */
  readonly sending = computed(() => {
    const view = this.shown.value;
    const { outbox } = this.visit.value;
    return view?.type === 'view' && outbox.some(({ match, step }) => match === view.match && step === view.step);
  });

  constructor(visit: Visit) {
    this.visit = signal(visit);
    this.link = openLink(visit.relay, {
      ticket: () => ({ protocol: PROTOCOL, role: 'guest', room: this.visit.value.room }),
      entered: ({ room }) => {
        this.#note({ room });
        this.#seekHost();
      },
      dropped: () => {
        clearTimeout(this.#timer);
        this.contact.value = 'no-relay';
      },
      refused: (reason) => {
        // Someone with a place does not give it up over a crowd, which may be their own dead connections.
        const passing = this.visit.value.token !== null && ['too-fast', 'too-many-joins', 'room-full'].includes(reason);
        if (!passing) this.parting.value = reason;
        return passing;
      },
    });
    this.link.socket.on('host-changed', () => this.contact.value !== 'no-relay' && this.#seekHost());
    this.link.socket.on('from-host', (text) => {
      const message = readJson(HostMessageSchema, text);
      if (message) batch(() => this.#hear(message, text));
    });
  }

  /** Null withdraws the request. */
  ask(wish: Place | null): void {
    this.#note({ wish });
    this.#greet();
  }

  /** False if the decision on screen has been answered already, as by a double tap. */
  act(action: GuestAction): boolean {
    const view = this.shown.value;
    if (view?.type !== 'view' || this.sending.value) return false;
    const attempt = { id: randomId(), match: view.match, step: view.step, action };
    this.#note({ outbox: [...this.visit.value.outbox, attempt].slice(-OUTBOX_LENGTH) });
    this.#send({ type: 'attempt', token: view.token, attempt });
    setTimeout(() => this.visit.value.outbox.includes(attempt) && this.#greet(), PATIENCE);
    return true;
  }

  /** For a phone that wakes up or finds its network again. */
  wake(): void {
    this.link.check();
    this.#greet();
  }

  /** Gives up the place. */
  leave(): void {
    const { token } = this.visit.value;
    if (token) this.#send({ type: 'leave', token });
    this.#end();
  }

  /** Goes quiet, as a reload does. The visit still leads back to the same place. */
  stop(): void {
    this.link.close();
  }

  #hear(message: HostMessage, text: string): void {
    const { token, wish, outbox } = this.visit.value;
    switch (message.type) {
      case 'time':
        this.clock.learn(message.sentAt, message.now, Date.now());
        this.contact.value = 'live';
        if (token) for (const attempt of outbox) this.#send({ type: 'attempt', token, attempt });
        this.#greetIn(outbox.length > 0 ? PATIENCE : HEARTBEAT);
        return;
      case 'lobby':
      case 'view':
        if (text === this.#shownText) return;
        this.#shownText = text;
        // What happened before this phone arrived is no cue for motion or sound.
        this.shown.value =
          message.type === 'view' && this.shown.value?.type !== 'view' ? { ...message, lastStep: null } : message;
        if (message.type === 'view' && (message.token !== token || message.place === wish)) {
          this.#note({ token: message.token, wish: null });
        }
        return;
      case 'answer':
        if (!outbox.some(({ id }) => id === message.id)) return;
        this.#note({ outbox: outbox.filter(({ id }) => id !== message.id) });
        this.refusal.value = message.refusal;
        return;
      case 'declined':
        this.ask(null);
        return;
      case 'goodbye':
        // The host still holds the pass of a phone that has only to update.
        if (message.reason === 'other-version') this.stop();
        else this.#end();
        this.parting.value = message.reason;
    }
  }

  #end(): void {
    this.stop();
    this.#note({ token: null, wish: null, outbox: [] });
  }

  #seekHost(): void {
    this.contact.value = 'no-host';
    this.#greet();
  }

  #greet(): void {
    if (this.contact.value === 'no-relay') return;
    const { token, wish } = this.visit.value;
    this.#send({ type: 'hello', app: APP_VERSION, sentAt: Date.now(), token, wish });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#seekHost(), PATIENCE);
  }

  #greetIn(delay: number): void {
    clearTimeout(this.#timer);
    if (this.contact.value !== 'no-relay') this.#timer = setTimeout(() => this.#greet(), delay);
  }

  /** Socket.IO would keep what is sent while offline, and deliver it before the relay has let this phone in. */
  #send(message: GuestMessage): void {
    if (this.contact.value !== 'no-relay') this.link.socket.emit('to-host', JSON.stringify(message));
  }

  #note(change: Partial<Visit>): void {
    this.visit.value = { ...this.visit.value, ...change };
  }
}
