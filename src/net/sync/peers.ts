import type { RelayRefusal } from '../protocol/relay';
import { type Address, Channel, GREET_EVERY_MS } from './channel';
import type { GroupKey } from './keys';
import type { MessageOf } from './messages';
import { Peer } from './peer';

/** A relay that dies says nothing of its phones leaving. */
const SILENT_FOR_MS = 3 * GREET_EVERY_MS;

interface PeersListener {
  /** The connection, or something about a peer. */
  changed(): void;
  answer(peer: Peer, request: MessageOf<'get-branches' | 'get-records'>): Promise<void>;
}

/** The other members who are on a group's channel. */
export class Peers {
  /** Null while connected. */
  failure: RelayRefusal | 'dropped' | null = 'dropped';
  readonly channel: Channel;
  readonly #listener: PeersListener;
  readonly #bySession = new Map<string, Peer>();
  readonly #sweeps: ReturnType<typeof setInterval>;

  constructor(relay: string, group: GroupKey, listener: PeersListener) {
    this.#listener = listener;
    this.channel = new Channel(relay, group, {
      connectionChanged: (failure) => {
        this.failure = failure;
        this.#remove(() => true);
      },
      left: (connection) => this.#remove(({ address }) => address.connection === connection),
      greeted: (from) => this.#update(from, { told: '' }),
      heardNewer: (from) => this.#update(from, { isNewer: true }),
      heard: (from, message) => {
        if (message.type === 'status') this.#update(from, { status: message, awaitsComparison: true });
        else if (message.type === 'branches' || message.type === 'records') this.#peerAt(from).hearAnswer(message);
        else void this.#answer(this.#peerAt(from), message);
      },
    });
    const isSilent = ({ heardAt }: Peer): boolean => performance.now() - heardAt > SILENT_FOR_MS;
    this.#sweeps = setInterval(() => this.#remove(isSilent), GREET_EVERY_MS);
  }

  get all(): Peer[] {
    return [...this.#bySession.values()];
  }

  close(): void {
    clearInterval(this.#sweeps);
    this.channel.close();
  }

  #peerAt(address: Address): Peer {
    const peer = this.#bySession.get(address.session) ?? new Peer(this.channel, address);
    this.#bySession.set(address.session, peer);
    peer.heardAt = performance.now();
    return peer;
  }

  #update(address: Address, change: Partial<Peer>): void {
    Object.assign(this.#peerAt(address), change);
    this.#listener.changed();
  }

  #remove(isGone: (peer: Peer) => boolean): void {
    for (const peer of this.all.filter(isGone)) {
      peer.close();
      this.#bySession.delete(peer.address.session);
    }
    this.#listener.changed();
  }

  async #answer(peer: Peer, request: MessageOf<'get-branches' | 'get-records'>): Promise<void> {
    if (peer.isBeingAnswered) return;
    peer.isBeingAnswered = true;
    // Where the database cannot be read, the peer gives up waiting, and asks again after the next greeting.
    await this.#listener.answer(peer, request).catch(() => undefined);
    peer.isBeingAnswered = false;
  }
}
