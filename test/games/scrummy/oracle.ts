// The meld rulings again, by brute force and from the patterns' definitions, sharing nothing with the app.

const CARDS = Array.from({ length: 21 }, (_, card) => card);
const inDeck = (terms: number[]) => terms.filter((term) => term <= 20);
const byFormula = (term: (n: number) => number) => inDeck(CARDS.map(term));
const isPrime = (n: number) => n > 1 && CARDS.every((d) => d < 2 || d >= n || n % d !== 0);
const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

function recurrence(seed: number[], next: (last: number[]) => number) {
  const terms = [...seed];
  while (terms.length < 12) terms.push(next(terms.toReversed()));
  return inDeck(terms);
}

function isHappy(n: number, steps = 0): boolean {
  const next = [...String(n)].reduce((total, digit) => total + Number(digit) ** 2, 0);
  return n === 1 || (steps < 30 && isHappy(next, steps + 1));
}

function luckyNumbers() {
  let left = CARDS.filter((n) => n % 2 === 1);
  for (let at = 1; at < left.length; at++) {
    const nth = left[at];
    left = left.filter((_, index) => (index + 1) % nth !== 0);
  }
  return left;
}

export const LINES: [string, number[]][] = [
  ...CARDS.slice(1, 11).flatMap((step) =>
    CARDS.slice(0, step).map((from) => [step === 1 ? 'run' : `step-${step}`, byFormula((n) => from + n * step)]),
  ),
  ['primes', CARDS.filter(isPrime)],
  ['fibonacci', recurrence([0, 1], ([a, b]) => a + b)],
  ['squares', byFormula((n) => n * n)],
  ['triangular', byFormula((n) => (n * (n + 1)) / 2)],
  ['powers-of-2', byFormula((n) => 2 ** n)],
  ['composites', CARDS.filter((n) => n > 1 && !isPrime(n))],
  ['lucas', recurrence([2, 1], ([a, b]) => a + b)],
  ['pell', recurrence([0, 1], ([a, b]) => 2 * a + b)],
  ['tribonacci', recurrence([0, 0, 1], ([a, b, c]) => a + b + c)],
  ['catalan', byFormula((n) => factorial(2 * n) / factorial(n) / factorial(n + 1))],
  ['pronic', byFormula((n) => n * (n + 1))],
  ['pentagonal', byFormula((n) => Math.abs((n * (3 * n - 1)) / 2))],
  ['tetrahedral', byFormula((n) => (n * (n + 1) * (n + 2)) / 6)],
  ['lazy-caterer', byFormula((n) => (n * (n + 1)) / 2 + 1)],
  ['powers-of-3', byFormula((n) => 3 ** n)],
  ['happy', CARDS.filter((n) => isHappy(n))],
  ['lucky', luckyNumbers()],
];

const ONE = 10n ** 75n;

function root(n: bigint) {
  let guess = n * ONE;
  for (let round = 0; round < 20; round++) guess = (guess + (n * ONE * ONE) / guess) / 2n;
  return guess;
}

function arccot(x: bigint) {
  let total = 0n;
  for (let n = 0n; n < 60n; n++) total += ((-1n) ** n * ONE) / x ** (2n * n + 1n) / (2n * n + 1n);
  return total;
}

function euler() {
  let total = 0n;
  for (let n = 1n, term = ONE; term > 0n; term /= n++) total += term;
  return total;
}

const PI = 16n * arccot(5n) - 4n * arccot(239n);

export const CONSTANTS = Object.fromEntries(
  Object.entries({ pi: PI, e: euler(), phi: (ONE + root(5n)) / 2n, 'root-2': root(2n), tau: 2n * PI }).map(
    ([id, value]) => [id, String(value).slice(0, 60)],
  ),
);

/** Distinct orders, from the smallest. */
function orders(cards: number[]): number[][] {
  if (cards.length === 0) return [[]];
  return [...new Set(cards)]
    .sort((a, b) => a - b)
    .flatMap((card) => orders(cards.toSpliced(cards.indexOf(card), 1)).map((rest) => [card, ...rest]));
}

const spells = (digits: string, ...cards: number[]) => digits.startsWith(cards.join(''));
const lies = (terms: number[], cards: number[]) => ` ${terms.join(' ')} `.includes(` ${cards.join(' ')} `);

/** For some cards: a function from the roll to their arrangement, and missing digits, under each pattern. */
export function meldOracle(cards: number[]) {
  const all = cards.length < 3 ? [] : orders(cards);
  const arrangements = LINES.filter(([, terms]) => cards.every((card) => terms.includes(card))).flatMap(([id, terms]) =>
    all.filter((order) => lies(terms, order)).map((order) => ({ id, terms, order })),
  );
  const spellings = Object.entries(CONSTANTS).map(([id, digits]) => {
    return { id, digits, near: all.filter((order) => digits.includes(order.join(''))) };
  });
  return (roll: number) => {
    const found = {};
    const atEnd = (order: number[]) => order[0] === roll || order.at(-1) === roll;
    if (cards.length >= 3 && cards.every((card) => card === roll)) found.set = [cards, 0];
    for (const { id, terms, order } of arrangements) {
      if (atEnd(order) || lies(terms, [roll, ...order]) || lies(terms, [...order, roll])) found[id] = [order, 0];
    }
    for (const { id, digits, near } of spellings) {
      const whole = near.find((order) => spells(digits, ...order) && (atEnd(order) || spells(digits, ...order, roll)));
      const afterDie = near.find((order) => spells(digits, roll, ...order));
      if (whole) found[id] = [whole, 0];
      else if (afterDie) found[id] = [afterDie, String(roll).length];
    }
    return found;
  };
}

/** The meld's cards and missing digits after a lay-off, or null. */
export function layOffOracle({ pattern, cards: old, start = 0 }, added: number[]) {
  const ways = orders(added).flatMap((order) =>
    [...order.keys(), order.length].map((cut) => ({
      front: order.slice(0, cut),
      all: [...order.slice(0, cut), ...old, ...order.slice(cut)],
    })),
  );
  const digits = CONSTANTS[pattern];
  if (!digits) {
    const lines =
      pattern === 'set' ? [CARDS.map(() => old[0])] : LINES.filter(([id]) => id === pattern).map((l) => l[1]);
    const way = ways.find(({ all }) => lines.some((terms) => lies(terms, all)));
    return way ? [way.all, 0] : null;
  }
  const filled = ways.find(({ front, all }) => front.join('').length === start && spells(digits, ...all));
  if (filled) return [filled.all, 0];
  const atEnd = ways.find(({ front, all }) => front.length === 0 && spells(digits.slice(start), ...all));
  return atEnd ? [atEnd.all, start] : null;
}
