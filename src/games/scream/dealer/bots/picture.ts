import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import { CARD_VALUES, setsFor } from '../../rules/cards';
import type { CardId } from '../cards';
import type { CardView, View } from '../view';
import type { Memory } from './memory';

/** A card as a bot thinks of it. */
export interface Guess {
  readonly id: CardId;
  readonly faceUp: boolean;
  readonly known: boolean;
  /** Its value, or what it is expected to be. */
  readonly value: number;
}

export interface Rival {
  readonly seat: Seat;
  readonly cards: readonly Guess[];
  readonly sum: number;
}

/** The table as one bot sees it, with the cards counted. */
export interface Picture {
  readonly view: View;
  readonly memory: Memory;
  readonly own: readonly Guess[];
  readonly rivals: readonly Rival[];
  /** In the order of `CARD_VALUES`: the chance that a card never seen has that value. */
  readonly odds: readonly number[];
  /** Any card never seen. */
  readonly stranger: Guess;
  guess(card: CardView): Guess;
}

/** What a card that someone drew and chose to keep is worth, against an unknown one. */
const KEPT_SHARE = 0.5;

export function sumOf(cards: readonly Guess[]): number {
  return sum(cards.map(({ value }) => value));
}

export function pictureOf(view: View, memory: Memory): Picture {
  const unseen = CARD_VALUES.map(() => setsFor(memory.seats.length));
  for (const value of memory.values) if (value !== null) unseen[value - 1] = (unseen[value - 1] ?? 0) - 1;
  const count = Math.max(1, sum(unseen));
  const odds = unseen.map((copies) => copies / count);
  const mean = sum(odds.map((chance, index) => chance * (index + 1)));
  const guess = ({ id, side }: CardView): Guess => {
    const value = memory.values[id] ?? null;
    const expected = memory.kept.includes(id) ? mean * KEPT_SHARE : mean;
    return { id, faceUp: side === 'up', known: value !== null, value: value ?? expected };
  };
  const campsites = view.campsites.map(({ seat, cards }) => {
    const guesses = cards.map(guess);
    return { seat, cards: guesses, sum: sumOf(guesses) };
  });
  return {
    view,
    memory,
    own: campsites.find(({ seat }) => seat === memory.seat)?.cards ?? [],
    rivals: campsites.filter(({ seat }) => seat !== memory.seat),
    odds,
    stranger: { id: -1, faceUp: false, known: false, value: mean },
    guess,
  };
}

/** The chance that a claim is true if its unseen cards were picked blindly. */
export function chanceOf(picture: Picture, cards: readonly Guess[], isTrue: (values: number[]) => boolean): number {
  const known = cards.filter((card) => card.known).map(({ value }) => value);
  const fill = (values: number[], missing: number): number => {
    if (missing === 0) return isTrue(values) ? 1 : 0;
    return sum(picture.odds.map((chance, index) => chance && chance * fill([...values, index + 1], missing - 1)));
  };
  const missing = cards.length - known.length;
  // Only an exchange has more than two unseen cards, and each further one must match as well.
  return fill(known, Math.min(missing, 2)) / CARD_VALUES.length ** Math.max(0, missing - 2);
}
