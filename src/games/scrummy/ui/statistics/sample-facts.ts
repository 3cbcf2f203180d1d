import { t } from '@lingui/core/macro';
import { range, sum } from '../../../../engine/lists';
import { pick, type Random } from '../../../../engine/random';
import { HIGHEST_CARD } from '../../rules/cards';
import type { Facts } from '../../rules/facts';
import type { PatternId } from '../../rules/patterns';

const MELDS: readonly { readonly pattern: PatternId; readonly cards: readonly number[] }[] = [
  { pattern: 'run', cards: [9, 10, 11, 12] },
  { pattern: 'primes', cards: [7, 11, 13, 17] },
  { pattern: 'step-2', cards: [4, 6, 8] },
  { pattern: 'fibonacci', cards: [3, 5, 8, 13] },
  { pattern: 'set', cards: [7, 7, 7] },
  { pattern: 'squares', cards: [4, 9, 16] },
  { pattern: 'run', cards: [4, 5, 6] },
  { pattern: 'pi', cards: [3, 1, 4, 1, 5] },
];

/** Melds are laid on each seat until it has its final score, and lay-offs make up the rest. Each seat has a favourite. */
export function sampleFacts(scores: readonly number[], knack: readonly number[], random: Random): Facts {
  const seats = range(scores.length);
  const plays = seats.flatMap((to) => {
    // The greater someone's knack, the more they lay.
    const givers = seats.flatMap((seat) => (seat === to ? [] : range(2 + (knack[seat] ?? 0)).map(() => seat)));
    const laid = [];
    for (let left = scores[to] ?? 0; left > 0; ) {
      const seat = pick(givers, random);
      const meld = (random(4) === 0 && MELDS[knack[seat] ?? 0]) || pick(MELDS, random);
      const points = Math.min(left, sum(meld.cards));
      laid.push({ seat, to, points, meld: points === sum(meld.cards) ? meld : null });
      left -= points;
    }
    return laid;
  });
  const melds = plays.flatMap(({ seat, to, meld }) => (meld ? [{ seat, to, ...meld }] : []));
  const rolls = range(3 * plays.length).map(() => random(HIGHEST_CARD));
  const inventions = [
    { name: t`Bus numbers`, cards: [3, 12, 19] },
    { name: t`Our birthdays`, cards: [2, 14, 17] },
  ];
  return {
    dealt: seats.map((from) =>
      seats.map((to) => sum(plays.filter((play) => play.seat === from && play.to === to).map(({ points }) => points))),
    ),
    patterns: seats.map((seat) => melds.filter((meld) => meld.seat === seat).map(({ pattern }) => pattern)),
    biggest: melds.toSorted((one, other) => sum(other.cards) - sum(one.cards))[0] ?? null,
    invented:
      random(3) === 0 ? [{ ...pick(inventions, random), seat: pick(seats, random), accepted: random(2) === 0 }] : [],
    rolls: range(HIGHEST_CARD).map((side) => rolls.filter((roll) => roll === side).length),
    bigLosers: seats.filter((seat) => scores[seat] === Math.max(...scores)),
  };
}
