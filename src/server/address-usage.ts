import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../net/protocol/limits';
import { TokenBucket } from '../net/protocol/token-bucket';

/** How much of its limits one network address has used. */
interface AddressUsage {
  connections: number;
  readonly joins: TokenBucket;
  readonly wrongCodes: TokenBucket;
}

const SWEEP_EVERY = 60_000;

export class UsageByAddress {
  readonly #byAddress = new Map<string, AddressUsage>();
  readonly #proxies: number;
  /** Requests that opened within their address's limits, and have not yet presented a ticket. */
  readonly #awaitingTicket = new WeakSet<IncomingMessage>();
  #sweptAt = performance.now();

  constructor(proxies: number) {
    this.#proxies = proxies;
  }

  /** Counts a WebSocket against its address until it closes, ticket or no ticket. False if it must not be opened. */
  open(request: IncomingMessage): boolean {
    const usage = this.#of(request);
    const most = LIMITS.connectionsFromAddress + LIMITS.refusedConnectionsFromAddress;
    if (usage.connections >= most || request.socket.destroyed) return false;
    if (usage.connections < LIMITS.connectionsFromAddress && usage.joins.spend()) this.#awaitingTicket.add(request);
    usage.connections += 1;
    request.socket.once('close', () => {
      usage.connections -= 1;
    });
    return true;
  }

  /** True for the first ticket on a WebSocket that opened within the limits. */
  acceptTicket(request: IncomingMessage): boolean {
    return this.#awaitingTicket.delete(request);
  }

  wrongCodesOf(request: IncomingMessage): TokenBucket {
    return this.#of(request).wrongCodes;
  }

  #of(request: IncomingMessage): AddressUsage {
    this.#sweep();
    const address = this.#addressOf(request);
    const usage = this.#byAddress.get(address) ?? {
      connections: 0,
      joins: new TokenBucket(LIMITS.joinsFromAddress),
      wrongCodes: new TokenBucket(LIMITS.wrongCodesFromAddress),
    };
    this.#byAddress.set(address, usage);
    return usage;
  }

  /** Each proxy appends the address that it saw. Anything further left is the client's own claim. */
  #addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded =
      this.#proxies > 0 &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-this.#proxies);
    return (forwarded || socket.remoteAddress || '').trim();
  }

  #sweep(): void {
    if (performance.now() - this.#sweptAt < SWEEP_EVERY) return;
    this.#sweptAt = performance.now();
    for (const [address, { connections, joins, wrongCodes }] of this.#byAddress) {
      if (connections === 0 && joins.isFull && wrongCodes.isFull) this.#byAddress.delete(address);
    }
  }
}
