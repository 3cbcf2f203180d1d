import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../net/protocol/limits';
import { Allowance } from './allowance';

/** What one network address has used. */
export interface Caller {
  connections: number;
  readonly joins: Allowance;
  readonly wrongCodes: Allowance;
}

const SWEEP_EVERY = 60_000;

export class Callers {
  readonly #byAddress = new Map<string, Caller>();
  readonly #proxies: number;
  #sweptAt = performance.now();

  constructor(proxies: number) {
    this.#proxies = proxies;
  }

  of(request: IncomingMessage): Caller {
    this.#sweep();
    const address = this.#addressOf(request);
    const caller = this.#byAddress.get(address) ?? {
      connections: 0,
      joins: new Allowance(LIMITS.joinsFromAddress),
      wrongCodes: new Allowance(LIMITS.wrongCodesFromAddress),
    };
    this.#byAddress.set(address, caller);
    return caller;
  }

  /** Each proxy appends the address that it saw. Anything further left is the caller's own claim. */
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
      if (connections === 0 && joins.untouched && wrongCodes.untouched) this.#byAddress.delete(address);
    }
  }
}
