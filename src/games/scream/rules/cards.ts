import * as v from 'valibot';
import { range } from '../../../engine/lists';
import type { SeatLimits } from '../../../engine/table';

export const SEATS: SeatLimits = { min: 2, max: 5 };
const HIGHEST_CARD = 13;
export const CARD_VALUES: readonly number[] = range(HIGHEST_CARD).map((index) => index + 1);
/** A campsite is a player's row of cards. This is its size when dealt. */
export const CAMPSITE_SIZE = 6;
export const MOST_CARDS_TO_SCREAM = 2;

export const ValueSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HIGHEST_CARD));

/** How many sets of 1 to 13 are in the deck. */
export function setsFor(players: number): number {
  return players < SEATS.max ? 4 : 5;
}

export function deckFor(players: number): number[] {
  return range(setsFor(players)).flatMap(() => CARD_VALUES);
}

/** The values that appear more often than the deck allows. The deck's size is our guess, so these are never refused. */
export function surplusValues(cards: readonly number[], players: number): number[] {
  return CARD_VALUES.filter((value) => cards.filter((card) => card === value).length > setsFor(players));
}
