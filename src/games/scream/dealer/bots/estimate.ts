import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import { CARD_VALUES } from '../../rules/cards';
import type { CardId } from '../cards';
import { isClaimTrue } from '../claims';
import type { Claim } from '../stages';
import type { CardView, View } from '../view';
import type { Memory } from './memory';

/** What a bot knows or expects of one card. */
export interface CardEstimate {
  readonly id: CardId;
  readonly faceUp: boolean;
  readonly known: boolean;
  /** Its value, or what it is expected to be. */
  readonly value: number;
}

export interface Rival {
  readonly seat: Seat;
  readonly cards: readonly CardEstimate[];
  readonly sum: number;
}

/** What one bot knows of the table, and what it expects of the cards that it has not seen. */
export interface TableEstimate {
  readonly view: View;
  readonly memory: Memory;
  readonly own: readonly CardEstimate[];
  readonly rivals: readonly Rival[];
  /** In the order of `CARD_VALUES`: the chance that a card never seen has that value. */
  readonly odds: readonly number[];
  /** Stands for any card that the bot has not seen. */
  readonly unseenCard: CardEstimate;
  /** A card of a campsite is the same object as in `own` or `rivals`. */
  estimateCard(card: CardView): CardEstimate;
}

/** The expected value of a card that someone drew and kept, as a share of the average unseen card. */
const KEPT_SHARE = 0.5;

export function sumOf(cards: readonly CardEstimate[]): number {
  return cards.reduce((total, { value }) => total + value, 0);
}

export function estimateTable(view: View, memory: Memory): TableEstimate {
  const unseen = CARD_VALUES.map(() => memory.sets);
  for (const value of memory.values) if (value !== null) unseen[value - 1] = (unseen[value - 1] ?? 0) - 1;
  const count = Math.max(1, sum(unseen));
  const odds = unseen.map((copies) => copies / count);
  const mean = sum(odds.map((chance, index) => chance * (index + 1)));
  const estimate = ({ id, side }: CardView): CardEstimate => {
    const value = memory.values[id] ?? null;
    const expected = memory.kept.includes(id) ? mean * KEPT_SHARE : mean;
    return { id, faceUp: side === 'up', known: value !== null, value: value ?? expected };
  };
  const campsites = view.campsites.map(({ seat, cards }) => {
    const estimates = cards.map(estimate);
    return { seat, cards: estimates, sum: sumOf(estimates) };
  });
  return {
    view,
    memory,
    own: campsites.find(({ seat }) => seat === memory.seat)?.cards ?? [],
    rivals: campsites.filter(({ seat }) => seat !== memory.seat),
    odds,
    unseenCard: { id: -1, faceUp: false, known: false, value: mean },
    estimateCard: (card) => campsites.flatMap(({ cards }) => cards).find(({ id }) => id === card.id) ?? estimate(card),
  };
}

/** The chance that a claim is true if its unseen cards were picked at random. */
export function chanceClaimIsTrue(
  { odds }: TableEstimate,
  claim: Pick<Claim, 'about' | 'named'>,
  cards: readonly CardEstimate[],
): number {
  const known = cards.filter((card) => card.known).map(({ value }) => value);
  const unseen = cards.length - known.length;
  const overValues = (chanceGiven: (value: number) => number): number =>
    odds.reduce((total, chance, index) => total + (chance && chance * chanceGiven(index + 1)), 0);
  const fill = (values: readonly number[], missing: number): number =>
    missing === 0 ? Number(isClaimTrue(claim, values)) : overValues((value) => fill([...values, value], missing - 1));
  if (claim.about !== 'exchange') return fill(known, unseen);
  // An exchange can hold too many unseen cards to try every filling, but all must take the same value.
  const allAre = (value: number, count: number): number => (odds[value - 1] ?? 0) ** count;
  const [first] = known;
  if (first === undefined) return overValues((value) => allAre(value, unseen - 1));
  return isClaimTrue(claim, known) ? allAre(first, unseen) : 0;
}
