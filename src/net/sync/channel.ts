import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { randomId } from '../../engine/random';
import { FORMAT_VERSION } from '../../records/schemas';
import { costOf, LIMITS } from '../protocol/limits';
import { PROTOCOL, type RelayRefusal, readJson } from '../protocol/relay';
import { TokenBucket } from '../protocol/token-bucket';
import { connectToRelay, type RelayConnection } from '../relay-connection';
import { channelOf, deriveSecret, type GroupKey } from './keys';
import { type Envelope, EnvelopeSchema, type Message, MessageSchema, SYNC_VERSION } from './messages';
import { LARGEST_UNPACKED, seal, unseal } from './sealing';

/** A greeting makes every member send its status again, which recovers from any message that the relay dropped. */
export const GREET_EVERY_MS = 30_000;

/** Nobody is waiting for sync, so a relay that is down is asked less and less often. */
const LONGEST_RETRY_MS = 30_000;

const PAUSE_MS = 50;

/** Below the relay's limit, as the network can deliver together what was sent apart. */
const SENDING_RATE = { burst: LIMITS.memberMessages.burst / 2, perSecond: LIMITS.memberMessages.perSecond * 0.8 };

/** One connection of another member. */
export interface Address {
  readonly connection: string;
  readonly session: string;
}

export interface ChannelListener {
  /** Null once connected, and otherwise why not. */
  connectionChanged(failure: RelayRefusal | 'dropped' | null): void;
  greeted(from: Address): void;
  heard(from: Address, message: Message): void;
  heardNewer(from: Address): void;
  left(connection: string): void;
}

/** A group's encrypted channel at a relay. Its listener hears only members, and each message at most once. */
export class Channel {
  readonly #secret: Uint8Array;
  readonly #listener: ChannelListener;
  readonly #relay: RelayConnection;
  readonly #greetings: ReturnType<typeof setInterval>;
  readonly #allowance = new TokenBucket(SENDING_RATE);
  /** The number of the last message from each session. */
  readonly #lastHeard = new Map<string, number>();
  /** Null while not connected. Nothing that was recorded earlier is addressed to a new one. */
  #session: string | null = null;
  #sent = 0;
  #sending = Promise.resolve();

  constructor(relay: string, group: GroupKey, listener: ChannelListener) {
    const ticket = { protocol: PROTOCOL, role: 'member', channel: channelOf(group) } as const;
    const lose = (failure: RelayRefusal | 'dropped'): false => {
      this.#session = null;
      listener.connectionChanged(failure);
      return false;
    };
    this.#secret = deriveSecret(group, 'messages');
    this.#listener = listener;
    this.#relay = connectToRelay(
      relay,
      { ticket: () => ticket, entered: () => undefined, dropped: () => lose('dropped'), refused: lose },
      LONGEST_RETRY_MS,
    );
    const { socket } = this.#relay;
    socket.on('entered-channel', () => {
      this.#session = randomId();
      this.#lastHeard.clear();
      listener.connectionChanged(null);
      this.#greet();
    });
    socket.on('from-member', (connection, text) => this.#receive(connection, text));
    socket.on('member-left', (connection) => listener.left(connection));
    this.#greetings = setInterval(() => (socket.active ? this.#greet() : this.#relay.reconnect()), GREET_EVERY_MS);
  }

  /** False for a message that is too large. Any other is sent in its turn, unless the connection is lost first. */
  send(to: Address | null, body?: Message): boolean {
    const { socket } = this.#relay;
    const from = this.#session;
    if (!from || !socket.id) return true;
    const versions = { version: SYNC_VERSION, format: FORMAT_VERSION };
    const envelope: Envelope = { ...versions, from, to: to?.session ?? null, number: ++this.#sent, body };
    const bytes = strToU8(JSON.stringify(envelope));
    const text = bytes.length <= LARGEST_UNPACKED && seal(this.#secret, socket.id, bytes);
    if (!text || text.length > LIMITS.memberMessageLength) return false;
    this.#sending = this.#sending.then(async () => {
      while (this.#session === from && !this.#allowance.spend(costOf(text)))
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (this.#session === from) socket.emit('to-members', to?.connection ?? null, text);
    });
    return true;
  }

  /** For a phone that wakes up. */
  check(): void {
    this.#relay.check();
  }

  close(): void {
    clearInterval(this.#greetings);
    this.#relay.close();
  }

  #greet(): void {
    this.send(null);
  }

  #receive(connection: string, sealed: string): void {
    const fits = typeof sealed === 'string' && sealed.length <= LIMITS.memberMessageLength;
    const envelope = fits ? readJson(EnvelopeSchema, unseal(this.#secret, connection, sealed)) : null;
    if (!envelope || !this.#isFresh(envelope)) return;
    const { version, format, to, number, body } = envelope;
    const from = { connection, session: envelope.from };
    this.#lastHeard.set(from.session, number);
    // Every version answers a greeting, which is how an older phone learns that it is older.
    if (to === null) this.#listener.greeted(from);
    else if (version > SYNC_VERSION || format > FORMAT_VERSION) this.#listener.heardNewer(from);
    else if (version === SYNC_VERSION && format === FORMAT_VERSION) {
      const message = v.safeParse(MessageSchema, body, { abortEarly: true });
      if (message.success) this.#listener.heard(from, message.output);
    }
  }

  /** False for this phone's own message sent back, one meant for another, and one that is played again. */
  #isFresh({ from, to, number }: Envelope): boolean {
    const own = this.#session;
    return own !== null && from !== own && (to === null || to === own) && number > (this.#lastHeard.get(from) ?? 0);
  }
}
