/** A whole number from 0 up to, but not including, `bound`; each equally likely. */
export type Random = (bound: number) => number;

const WORDS = 2 ** 32;

/** Draws from 32-bit words. One beyond the last multiple of the bound is drawn again, or low numbers would be favoured. */
export function randomFrom(nextWord: () => number): Random {
  return (bound) => {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORDS) throw new RangeError(`Cannot draw below ${bound}`);
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const word = nextWord();
      if (word < limit) return word % bound;
    }
  };
}

export const secureRandom: Random = randomFrom(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

/** Repeatable chance for simulations and tests: a counter, scrambled by multiplying and shifting. */
export function seededRandom(seed: number): Random {
  const scramble = (word: number): number => {
    const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = scramble(seed);
  return randomFrom(() => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter);
  });
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick');
  return item;
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** 128 random bits in hex. `crypto.randomUUID` is missing on plain-http addresses. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
