import { range, updated } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import { CAMPSITE_SIZE } from '../rules/cards';
import type { OutgoingCard } from '../rules/exchange';
import type { End, SeenCard } from './moves';

/** A card's index in the shuffled deck. It is public, and says nothing of the card's value. */
export type CardId = number;

/** Where every card of a round lies. Only `values` is secret. */
export interface Cards {
  readonly values: readonly number[];
  readonly faceUp: readonly boolean[];
  /** Those who were dealt in. */
  readonly seats: readonly Seat[];
  /** By card: one bit for each of `seats` that has seen it. */
  readonly seenBy: readonly number[];
  /** Piles run from the top. */
  readonly deck: readonly CardId[];
  readonly discards: readonly CardId[];
  /** In the order of `seats`. */
  readonly campsites: readonly (readonly CardId[])[];
  readonly held: readonly { readonly seat: Seat; readonly card: CardId }[];
  /** Those of `seats` who have left since the deal. */
  readonly leavers: readonly Seat[];
  /** Leavers' cards. */
  readonly aside: readonly CardId[];
}

const EVERYONE = -1;

export function deal(values: readonly number[], seats: readonly Seat[]): Cards {
  const dealt = Math.min(values.length, seats.length * CAMPSITE_SIZE);
  const ids = range(values.length);
  const faceUp = ids.map((id) => id <= dealt && id % CAMPSITE_SIZE === 0);
  const ownerOf = (id: CardId): number => (id < dealt ? 1 << Math.floor(id / CAMPSITE_SIZE) : 0);
  return {
    values,
    faceUp,
    seats,
    seenBy: ids.map((id) => (faceUp[id] ? EVERYONE : ownerOf(id))),
    deck: ids.slice(dealt + 1),
    discards: ids.slice(dealt, dealt + 1),
    campsites: seats.map((_, index) => ids.slice(index * CAMPSITE_SIZE, (index + 1) * CAMPSITE_SIZE)),
    held: [],
    leavers: [],
    aside: [],
  };
}

export function cardValue(cards: Cards, card: CardId): number {
  return cards.values[card] ?? 0;
}

/** Someone who left and came back has no campsite until the next deal. */
export function isDealtIn({ seats, leavers }: Cards, seat: Seat): boolean {
  return seats.includes(seat) && !leavers.includes(seat);
}

export function campsiteOf(cards: Cards, seat: Seat): readonly CardId[] {
  return cards.campsites[cards.seats.indexOf(seat)] ?? [];
}

export function hasSeen({ seats, seenBy }: Pick<Cards, 'seats' | 'seenBy'>, seat: Seat, card: CardId): boolean {
  const index = seats.indexOf(seat);
  return index >= 0 && ((seenBy[card] ?? 0) & (1 << index)) !== 0;
}

export function publicValue(cards: Cards, card: CardId): number | null {
  return cards.faceUp[card] ? cardValue(cards, card) : null;
}

export function asOutgoing(cards: Cards, outgoing: readonly CardId[]): OutgoingCard[] {
  return outgoing.map((card) => ({ value: publicValue(cards, card), faceUp: cards.faceUp[card] === true }));
}

export function placeOf(cards: Cards, card: CardId): SeenCard['place'] {
  const owner = cards.seats[cards.campsites.findIndex((campsite) => campsite.includes(card))];
  if (owner !== undefined) return owner;
  if (cards.deck.includes(card)) return 'deck';
  return cards.discards.includes(card) ? 'discards' : 'hand';
}

export function show(cards: Cards, seat: Seat, shown: readonly CardId[]): Cards {
  const bit = 1 << cards.seats.indexOf(seat);
  return { ...cards, seenBy: cards.seenBy.map((bits, card) => (shown.includes(card) ? bits | bit : bits)) };
}

export function turnUp(cards: Cards, turned: readonly CardId[]): Cards {
  return {
    ...cards,
    faceUp: cards.faceUp.map((up, card) => up || turned.includes(card)),
    seenBy: cards.seenBy.map((bits, card) => (turned.includes(card) ? EVERYONE : bits)),
  };
}

/** Takes cards from wherever they lie. The caller puts them down again. */
function lift(cards: Cards, lifted: readonly CardId[]): Cards {
  const stays = (card: CardId): boolean => !lifted.includes(card);
  const without = (row: readonly CardId[]): readonly CardId[] => (row.every(stays) ? row : row.filter(stays));
  return {
    ...cards,
    deck: without(cards.deck),
    discards: without(cards.discards),
    campsites: cards.campsites.map(without),
    held: cards.held.filter(({ card }) => stays(card)),
  };
}

export function hold(cards: Cards, seat: Seat, card: CardId): Cards {
  const rest = lift(cards, [card]);
  return { ...rest, held: [...rest.held, { seat, card }] };
}

/** Cards go down in campsite order, face-down ones first, so the last face-up one ends on top. */
export function discard(cards: Cards, gone: readonly CardId[]): Cards {
  const row = cards.campsites.flat();
  const rank = (card: CardId): number => (cards.faceUp[card] ? row.length : 0) + row.indexOf(card);
  const rest = lift(cards, gone);
  return { ...rest, discards: [...gone.toSorted((one, other) => rank(other) - rank(one)), ...rest.discards] };
}

/** Puts cards at the bottom of the discards. */
export function bury(cards: Cards, shed: readonly CardId[]): Cards {
  const rest = lift(cards, shed);
  return { ...rest, discards: [...rest.discards, ...shed] };
}

export function setAside(cards: Cards, seat: Seat): Cards {
  const campsite = campsiteOf(cards, seat);
  return { ...lift(cards, campsite), leavers: [...cards.leavers, seat], aside: [...cards.aside, ...campsite] };
}

export function addTo(cards: Cards, seat: Seat, end: End, card: CardId): Cards {
  const rest = lift(cards, [card]);
  const add = (row: readonly CardId[]): CardId[] => (end === 'left' ? [card, ...row] : [...row, card]);
  return { ...rest, campsites: updated(rest.campsites, rest.seats.indexOf(seat), add) };
}

/** The new card takes the place of the first outgoing card, and the row closes up. */
export function exchange(cards: Cards, outgoing: readonly CardId[], newCard: CardId): Cards {
  const closeUp = (row: readonly CardId[]): CardId[] =>
    row.map((card) => (card === outgoing[0] ? newCard : card)).filter((card) => !outgoing.includes(card));
  return { ...discard(lift(cards, [newCard]), outgoing), campsites: cards.campsites.map(closeUp) };
}

/** Two cards take each other's places. One that enters the deck is turned face down. */
export function trade(cards: Cards, one: CardId, other: CardId): Cards {
  const partnerOf = (card: CardId): CardId => (card === one ? other : card === other ? one : card);
  const deck = cards.deck.map(partnerOf);
  return {
    ...cards,
    deck,
    campsites: cards.campsites.map((row) => row.map(partnerOf)),
    faceUp: cards.faceUp.map((up, card) => up && card !== deck[0]),
  };
}
