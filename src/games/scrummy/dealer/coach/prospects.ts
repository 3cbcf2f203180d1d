import { range, sum } from '../../../../engine/lists';
import { type DeckKind, highestCard } from '../../rules/cards';
import { type Contest, winningChance } from '../bots/evaluation';
import { rollsForTrio } from '../bots/hand-potential';

/** Cards worth keeping together: three that meld on some `rolls`, or two that one of the `wanted` would complete. */
export type Keep =
  | { readonly cards: readonly number[]; readonly rolls: readonly number[] }
  | { readonly cards: readonly number[]; readonly wanted: readonly number[] };

/** A longer list of wanted cards is more than anyone remembers. */
const MOST_WANTED = 3;

/** From the scores alone, among players who are equally good. Its spread is fitted to who won among bots. */
export function chanceOfWinning(contest: Contest, points: readonly number[]): number {
  return winningChance(contest, points, (toGo) => 17 + 1.13 * toGo);
}

function pairsIn(hand: readonly number[]): number[][] {
  return hand.flatMap((one, at) => hand.slice(at + 1).map((other) => [one, other]));
}

function triosIn(hand: readonly number[]): number[][] {
  return hand.flatMap((one, at) => pairsIn(hand.slice(at + 1)).map((pair) => [one, ...pair]));
}

/** The rolls in a bit set. */
function rollsIn(bits: number, deck: DeckKind): number[] {
  return range(highestCard(deck) + 1).filter((roll) => bits & (1 << roll));
}

function highest<T>(items: readonly T[], worthOf: (item: T) => number): T | undefined {
  const worths = items.map(worthOf);
  const most = Math.max(...worths);
  return most > 0 ? items[worths.indexOf(most)] : undefined;
}

/** The most promising cards in a sorted hand. With `including`, they have that number among them. */
export function bestKeep(
  deck: DeckKind,
  hand: readonly number[],
  drawChances: readonly number[],
  including?: number,
): Keep | null {
  const counts = (cards: readonly number[]): boolean => including === undefined || cards.includes(including);
  const rollsFor = (trio: readonly number[]): number[] => rollsIn(rollsForTrio(deck, trio), deck);
  const trio = highest(triosIn(hand).filter(counts), (cards) => rollsFor(cards).length * sum(cards));
  if (trio) return { cards: trio, rolls: rollsFor(trio) };

  const worthsOfThirds = (pair: readonly number[]): number[] =>
    drawChances.map((chance, third) => chance * rollsFor([...pair, third]).length * (sum(pair) + third));
  const pair = highest(pairsIn(hand).filter(counts), (cards) => sum(worthsOfThirds(cards)));
  if (!pair) return null;
  const wanted = worthsOfThirds(pair)
    .map((worth, number) => ({ worth, number }))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth)
    .slice(0, MOST_WANTED)
    .map(({ number }) => number);
  return { cards: pair, wanted: wanted.sort((one, other) => one - other) };
}

/** The chance that these cards and one more from the stock hold a meld on the next roll. */
export function chanceOfMeld(deck: DeckKind, hand: readonly number[], drawChances: readonly number[]): number {
  const rollsForAny = (trios: readonly number[][]): number =>
    trios.reduce((bits, trio) => bits | rollsForTrio(deck, trio), 0);
  const already = rollsForAny(triosIn(hand));
  const pairs = pairsIn(hand);
  const shares = drawChances.map((chance, third) => {
    const rolls = already | rollsForAny(pairs.map((pair) => [...pair, third]));
    return (chance * rollsIn(rolls, deck).length) / highestCard(deck);
  });
  return sum(shares);
}
