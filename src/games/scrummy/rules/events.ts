import * as v from 'valibot';
import { BALLOT_EVENTS } from '../../../engine/ballot';
import { SeatSchema, TABLE_EVENTS } from '../../../engine/table';
import { tagged } from '../../../engine/tagged';
import { HIGHEST_CARD } from './cards';
import { HIGHEST_TARGET } from './options';
import { PATTERNS, TIERS } from './patterns';

export const LONGEST_NAME = 40;

const integer = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const Roll = integer(1, HIGHEST_CARD);
const Cards = v.pipe(v.array(integer(0, HIGHEST_CARD)), v.maxLength(120), v.readonly());

export const MeldId = integer(0, 9999);
export const PatternIdSchema = v.picklist(PATTERNS.map(({ id }) => id));
export const InventedName = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

/** The name is empty where the players overruled a refusal of cards that make no pattern. */
const InventionSchema = v.object({ pattern: v.literal('invented'), name: InventedName, cards: Cards });

const ClaimSchema = v.variant('pattern', [
  v.object({ pattern: PatternIdSchema, tier: v.picklist(TIERS), cards: Cards, start: v.optional(integer(0, 2)) }),
  InventionSchema,
]);

const Melded = v.object({
  type: v.literal('melded'),
  seat: SeatSchema,
  to: SeatSchema,
  id: MeldId,
  roll: Roll,
  meld: ClaimSchema,
});

const LaidOff = v.object({
  type: v.literal('laid-off'),
  seat: SeatSchema,
  to: SeatSchema,
  id: MeldId,
  cards: Cards,
  /** On an invented meld: all its cards afterwards, since new ones may go anywhere. */
  order: v.optional(Cards),
});

export const STALEMATES = ['no-stock', 'two-rebuilds', 'ten-laps'] as const;

export const EventSchema = tagged('type', [
  v.object({ type: v.literal('rolled'), seat: SeatSchema, roll: Roll }),
  /** A roll by whoever is next, at a table that does not follow turns. */
  v.object({ type: v.literal('die-rolled'), roll: Roll }),
  Melded,
  LaidOff,
  v.object({ type: v.literal('proposed'), play: v.variant('type', [Melded, LaidOff]) }),
  /** The judges' verdict, spoken aloud. */
  v.object({ type: v.literal('ruled'), accepted: v.boolean() }),
  v.object({ type: v.literal('points-added'), seat: SeatSchema, points: integer(-HIGHEST_TARGET, HIGHEST_TARGET) }),
  v.object({ type: v.literal('turn-ended'), seat: SeatSchema, next: SeatSchema }),
  v.object({ type: v.literal('stalled'), why: v.picklist(STALEMATES) }),
  ...TABLE_EVENTS,
  ...BALLOT_EVENTS,
]);

export type ScrummyEvent = v.InferOutput<typeof EventSchema>;

/** What a melder says that the cards are. */
export type Claim = v.InferOutput<typeof ClaimSchema>;

export type MeldPlay = v.InferOutput<typeof Melded>;

export type LayOffPlay = v.InferOutput<typeof LaidOff>;

/** Cards going in front of another player. */
export type Play = MeldPlay | LayOffPlay;

export type Stalemate = (typeof STALEMATES)[number];

export function cardsPlayed(play: Play): readonly number[] {
  return play.type === 'melded' ? play.meld.cards : play.cards;
}
