import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists';
import { pick, seededRandom, shuffle } from '../../../src/engine/random';
import { findMelds, layOff } from '../../../src/games/scrummy/rules';
import { cardsOf } from '../../../src/games/scrummy/rules/cards';
import { layOffsInHand, meldsInHand } from '../../../src/games/scrummy/rules/in-hand';
import { nextFits } from '../../../src/games/scrummy/rules/lay-off';
import { nearestMeld, whyNot } from '../../../src/games/scrummy/rules/near-miss';
import { findPattern, PATTERNS } from '../../../src/games/scrummy/rules/patterns';
import cases from '../../cases/scrummy.json';
import { CONSTANTS, LINES, layOffOracle, meldOracle } from './oracle';

const ROLLS = range(20).map((at) => at + 1);
const CARDS = range(21);
const DECK = cardsOf('120-cards');
const meld = (roll, cards, pattern) => findMelds(roll, cards).find((found) => found.pattern === pattern);
const shape = ({ cards, start = 0 }) => [cards, start];
const sorted = (cards) => cards.toSorted((a, b) => a - b);

/** Every way to split the digits into this many cards. */
function splits(digits, count) {
  if (count === 0) return [[]];
  return CARDS.filter((card) => digits.startsWith(card)).flatMap((card) =>
    splits(digits.slice(String(card).length), count - 1).map((rest) => [card, ...rest]),
  );
}

function arrangements(length) {
  return [
    ...LINES.flatMap(([, terms]) => terms.map((_, at) => terms.slice(at, at + length))),
    ...Object.values(CONSTANTS).flatMap((digits) => range(4).flatMap((at) => splits(digits.slice(at), length))),
  ].filter((cards) => cards.length === length);
}

function subsets(cards) {
  return cards.reduce((all, card) => all.flatMap((some) => [some, [...some, card]]), [[]]);
}

describe('the shared cases', () => {
  test.each(cases.findMelds)('$why', ({ roll, cards, patterns }) => {
    expect(
      findMelds(roll, cards)
        .map(({ pattern }) => pattern)
        .sort(),
    ).toEqual(patterns);
  });

  test.each(cases.layOff)('lay-off: $why', (given) => {
    expect(layOff(meld(given.roll, given.meld, given.pattern), given.cards).ok).toBe(given.ok);
  });
});

describe('against brute force', () => {
  const random = seededRandom(1);

  function disagreements(combinations) {
    return combinations.flatMap((cards) => {
      const oracle = meldOracle(cards);
      const typed = Object.freeze(shuffle(cards, random));
      return ROLLS.filter((roll) => {
        const found = findMelds(roll, typed).map((each) => [each.pattern, shape(each)]);
        return JSON.stringify(found.sort()) !== JSON.stringify(Object.entries(oracle(roll)).sort());
      }).map((roll) => ({ roll, cards }));
    });
  }

  test('each pattern has the terms that its definition gives', () => {
    const names = new Set(['set', ...LINES.map(([id]) => id), ...Object.keys(CONSTANTS)]);
    expect(new Set(PATTERNS.map(({ id }) => id))).toEqual(names);
    for (const [id, digits] of Object.entries(CONSTANTS)) expect(findPattern(id).shape.digits).toBe(digits);
    expect(PATTERNS.filter(({ tier }) => tier === 'plain').map(({ id }) => id)).toEqual(['set', 'run']);
    expect(PATTERNS.filter(({ id, tier }) => tier === 'famous' && !id.startsWith('step')).map(({ id }) => id)).toEqual([
      'primes',
      'fibonacci',
      'squares',
      'triangular',
      'powers-of-2',
      'pi',
      'e',
    ]);
  });

  test('every three cards on every roll', () => {
    const triples = CARDS.flatMap((a) => CARDS.slice(a).flatMap((b) => CARDS.slice(b).map((c) => [a, b, c])));
    expect(disagreements(triples)).toEqual([]);
  }, 60_000);

  test('longer stretches, and the same with one card wrong', () => {
    const right = [4, 5, 6].flatMap(arrangements);
    const wrong = right.map((cards) => cards.with(random(cards.length), random(21)));
    expect(disagreements([...right, ...wrong])).toEqual([]);
  }, 60_000);

  test('lay-offs of one card on every short meld, and of several near its ends', () => {
    const found = [[7, 7, 7], ...arrangements(3), ...arrangements(4)].flatMap((cards) =>
      ROLLS.flatMap((roll) => findMelds(roll, cards)),
    );
    const melds = [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
    const differing = melds.flatMap((laid) => {
      const digits = CONSTANTS[laid.pattern];
      const end = (laid.start ?? 0) + laid.cards.join('').length;
      const near = digits
        ? [1, 2].flatMap((count) => [...splits(digits, count), ...splits(digits.slice(end), count + 1)]).flat()
        : layOffsInHand(
            laid,
            CARDS.filter((card) => laid.cards.some((old) => Math.abs(old - card) < 8)),
          ).flat();
      const combinations = range(digits ? 150 : 8).map(() =>
        range(2 + random(3)).map(() => pick([...near, 1], random)),
      );
      return [...CARDS.map((card) => [card]), ...combinations]
        .filter((cards) => {
          const grown = layOff(laid, cards);
          return JSON.stringify(grown.ok ? shape(grown.value) : null) !== JSON.stringify(layOffOracle(laid, cards));
        })
        .map((cards) => ({ laid, cards }));
    });
    expect(melds.length).toBeGreaterThan(300);
    expect(differing).toEqual([]);
  }, 60_000);

  test('the search of a hand finds what trying every combination finds', () => {
    const digitMelds = [meld(14, [1, 4, 2], 'root-2'), meld(2, [7, 1, 8], 'e'), meld(1, [4, 1, 4], 'root-2')];
    const keys = (combinations) => [...new Set(combinations.map((combination) => JSON.stringify(combination)))].sort();
    for (const round of range(90)) {
      const hand = range(7).map(() => random(round % 3 ? 9 : 21));
      const roll = 1 + random(round % 3 ? 7 : 20);
      const melds = meldsInHand(roll, hand);
      expect(melds.map((each) => JSON.stringify(each)).sort()).toEqual(
        keys(subsets(hand).flatMap((cards) => findMelds(roll, cards))),
      );
      for (const laid of [...melds.slice(0, 2), ...digitMelds]) {
        expect(keys(layOffsInHand(laid, hand).map(sorted))).toEqual(
          keys(subsets(sorted(hand)).filter((cards) => layOff(laid, cards).ok)),
        );
      }
    }
  }, 60_000);
});

describe('digits', () => {
  test('a reading from the first digit beats one that starts with the roll', () => {
    expect(meld(2, [18, 7, 2], 'e')).toEqual({ pattern: 'e', tier: 'famous', cards: [2, 7, 18] });
  });

  test('the smaller card comes first, among the readings that fit the roll', () => {
    expect(meld(2, [14, 1, 4], 'root-2').cards).toEqual([1, 4, 14]);
    expect(meld(4, [14, 1, 4], 'root-2').cards).toEqual([14, 1, 4]);
  });

  test('no card has a leading zero', () => {
    expect(meld(16, [16, 18, 0, 3], 'phi').cards).toEqual([16, 18, 0, 3]);
    expect(layOff(meld(1, [1, 6, 18], 'phi'), [3]).ok).toBe(false);
  });

  test('cards in front supply all the missing digits or none', () => {
    const afterDie = meld(14, [14, 2, 13], 'root-2');
    expect(nextFits(afterDie, DECK)).toEqual([[1, 4], [14], [5]]);
    expect(layOff(afterDie, [4]).ok).toBe(false);
    expect(layOff(afterDie, [1]).ok).toBe(false);
    expect(shape(layOff(afterDie, [5, 4, 1]).value)).toEqual([[1, 4, 14, 2, 13, 5], 0]);
    expect(shape(layOff(afterDie, [5]).value)).toEqual([[14, 2, 13, 5], 2]);
  });

  test('a card that fits both ways fills the front', () => {
    const afterDie = meld(2, [7, 1, 8], 'e');
    expect(shape(layOff(afterDie, [2]).value)).toEqual([[2, 7, 1, 8], 0]);
    expect(shape(layOff(afterDie, [8, 2]).value)).toEqual([[7, 1, 8, 2, 8], 1]);
  });

  test('a constant ends at its sixtieth digit', () => {
    const all = meld(3, [...CONSTANTS.pi].map(Number), 'pi');
    expect(all.cards).toHaveLength(60);
    expect(CARDS.filter((card) => layOff(all, [card]).ok)).toEqual([]);
  });
});

test('what is not a card or a roll is no part of a meld', () => {
  for (const bad of [-1, 21, 1.5, Number.NaN]) {
    expect(findMelds(bad, [bad, bad, bad])).toEqual([]);
    expect(layOff(meld(20, [18, 19, 20], 'run'), [bad])).toMatchObject({ reason: 'no-such-card', final: true });
  }
  expect(findMelds(21, [18, 19, 20])).toEqual([]);
  expect(layOff(meld(7, [7, 7, 7], 'set'), [])).toMatchObject({ reason: 'no-cards' });
});

test('the copies of a card are not counted here', () => {
  expect(layOff(meld(20, [20, 20, 20, 20], 'set'), [20]).ok).toBe(true);
});

test.each([
  [7, [7, 7], { reason: 'too-few' }, { add: [7], drop: [] }],
  [7, [6, 7, 8], { reason: 'roll-in-middle', rolls: [5, 6, 8, 9] }, { add: [9], drop: [6] }],
  [7, [8, 8, 8], { reason: 'set-of-another', rolls: [8] }, { drop: [8, 8] }],
  [7, [9, 10, 11], { reason: 'roll-elsewhere', rolls: [8, 9, 11, 12] }, { add: [8], drop: [] }],
  [4, [4, 5, 5, 6], { reason: 'no-pattern' }, { add: [], drop: [5] }],
  [1, [0, 0, 0], { reason: 'set-of-zeros' }, { add: [1], drop: [0] }],
])('on a %i, %j fails for a reason and has a nearest meld', (roll, cards, miss, fix) => {
  expect(whyNot(roll, cards)).toMatchObject(miss);
  expect(nearestMeld(roll, cards, DECK)).toMatchObject(fix);
});

test('the nearest meld uses only cards that can be had', () => {
  expect(nearestMeld(7, [4, 5], [4, 5, 7, 12])).toBeNull();
});
