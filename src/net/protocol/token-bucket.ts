import type { Rate } from './limits';

/** A rate limit: it holds up to `burst` tokens, and refills by `perSecond`. */
export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#countedAt) / 1000) * this.#rate.perSecond);
    this.#countedAt = now;
    return this.#left;
  }

  get isFull(): boolean {
    return this.left === this.#rate.burst;
  }

  spend(cost = 1): boolean {
    if (this.left < cost) return false;
    this.#left -= cost;
    return true;
  }

  refund(): void {
    this.#left = Math.min(this.#rate.burst, this.#left + 1);
  }
}
