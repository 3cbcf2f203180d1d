import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../net/protocol/limits';
import { TokenBucket } from './token-bucket';

/** How much of its limits one network address has used. */
export interface AddressUsage {
  connections: number;
  readonly joins: TokenBucket;
  readonly wrongCodes: TokenBucket;
}

const SWEEP_EVERY = 60_000;

export class UsageByAddress {
  readonly #byAddress = new Map<string, AddressUsage>();
  readonly #proxies: number;
  #sweptAt = performance.now();

  constructor(proxies: number) {
    this.#proxies = proxies;
  }

  of(request: IncomingMessage): AddressUsage {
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
