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

/** How many sets of 1 to 13 a box may hold. */
export const BOX_SIZES = [5, 6, 7, 8] as const;

/** How many of the box's sets are in the deck. */
export function setsFor(players: number, setsInBox: number): number {
  return players < SEATS.max ? setsInBox - 1 : setsInBox;
}

export function deckFor(players: number, setsInBox: number): number[] {
  return range(setsFor(players, setsInBox)).flatMap(() => CARD_VALUES);
}

/** The values that appear more often than the deck allows. The box's size may be set wrongly, so these are never refused. */
export function surplusValues(cards: readonly number[], players: number, setsInBox: number): number[] {
  return CARD_VALUES.filter((value) => cards.filter((card) => card === value).length > setsFor(players, setsInBox));
}
