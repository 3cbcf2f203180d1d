import * as v from 'valibot';
import { sum } from '../../../engine/lists';
import { othersFrom, type Seat, SeatSchema } from '../../../engine/table';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import type { Scruples, ScruplesState } from '../rules/state';

/** By seat; null where nothing was entered. */
const CardsSchema = v.array(v.nullable(v.number()));

/** Only what the players have entered while catching up, so that a correction made meanwhile stands. */
const CatchUpSchema = v.object({
  hands: CardsSchema,
  /** Whose Fifth card was marked as used. */
  fifths: v.array(SeatSchema),
  /** Whose was marked as held. A draft of format 1 has no such list, and means everyone else. */
  fifthsHeld: v.optional(v.array(SeatSchema)),
  turn: v.optional(SeatSchema),
  lap: v.optional(v.number()),
  /** Whose row is showing, where there is room for only one. */
  picked: v.optional(SeatSchema),
});

export type CatchUpDraft = v.InferOutput<typeof CatchUpSchema>;

export const NOTHING_ENTERED: CatchUpDraft = { hands: [], fifths: [], fifthsHeld: [] };

/** `picked` is whose cards the keypad counts next. */
const WinnerSchema = v.object({ seat: SeatSchema, cards: CardsSchema, picked: SeatSchema });

export type WinnerDraft = v.InferOutput<typeof WinnerSchema>;

export const DraftSchema = v.object({
  asked: v.optional(SeatSchema),
  /** How many answers and pleas had been entered when `asked` was picked. */
  after: v.optional(v.number()),
  catchUp: v.optional(CatchUpSchema),
  winner: v.optional(WinnerSchema),
});

function answersAndPleas({ facts }: ScruplesState): number {
  return sum(facts.predictions.map(([, , asked]) => asked)) + facts.fifths.length;
}

export function pickAsked(match: TableMatch<Scruples>, asked: Seat): void {
  match.setDraft({ asked, after: answersAndPleas(match.state) });
}

/** Who was picked, unless they have since left or been given the turn, or another phone has entered that question. */
export function askedIn(match: TableMatch<Scruples>): Seat | null {
  const { table } = match.state;
  const { asked, after = Infinity } = draftOf(match, DraftSchema) ?? {};
  if (answersAndPleas(match.state) > after) return null;
  return othersFrom(table, table.turn).find((seat) => seat === asked) ?? null;
}
