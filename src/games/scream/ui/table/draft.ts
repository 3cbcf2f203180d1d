import * as v from 'valibot';
import { present, type Seat, SeatSchema } from '../../../../engine/table';
import { ValueSchema } from '../../rules/cards';
import type { RoundScored } from '../../rules/events';
import type { CountedCampsite } from '../../rules/round';
import type { State } from '../../rules/state';

const RowSchema = v.object({
  seat: SeatSchema,
  cards: v.array(ValueSchema),
  /** Digits as typed, where a total is given in place of the cards. */
  total: v.nullable(v.pipe(v.string(), v.regex(/^\d*$/))),
  /** The user has moved on from this row, so having no cards means that the campsite is empty. */
  done: v.boolean(),
  missed: v.boolean(),
});

const CountSchema = v.object({
  kind: v.literal('count'),
  rows: v.array(RowSchema),
  active: SeatSchema,
  screamer: v.nullable(SeatSchema),
});

const ClaimSchema = v.object({
  kind: v.picklist(['exchange', 'action']),
  seat: SeatSchema,
  challenger: v.nullable(SeatSchema),
  cards: v.array(v.object({ value: v.nullable(ValueSchema), faceUp: v.boolean() })),
});

export const DraftSchema = v.variant('kind', [CountSchema, ClaimSchema]);

export type Row = v.InferOutput<typeof RowSchema>;
export type CountDraft = v.InferOutput<typeof CountSchema>;
export type ClaimDraft = v.InferOutput<typeof ClaimSchema>;

function blankCount({ table, round }: State): CountDraft {
  const rows = present(table).map((seat) => {
    const missed = round.sittingOut.includes(seat);
    return { seat, cards: [], total: null, done: false, missed };
  });
  return { kind: 'count', rows, active: rows.find(({ missed }) => !missed)?.seat ?? 0, screamer: round.screamer };
}

/** What has been typed, with a row also for whoever has joined since. */
export function countSoFar(state: State, draft: CountDraft | null): CountDraft {
  const blank = blankCount(state);
  if (!draft) return blank;
  return { ...draft, rows: blank.rows.map((row) => draft.rows.find(({ seat }) => seat === row.seat) ?? row) };
}

export function recount(state: State, { campsites, screamer }: RoundScored): CountDraft {
  const blank = blankCount(state);
  const rows = blank.rows.map(({ seat }) => {
    const campsite = campsites.find((counted) => counted.seat === seat);
    const total = campsite && !campsite.cards ? String(campsite.sum) : null;
    return { seat, cards: campsite?.cards ?? [], total, done: true, missed: !campsite };
  });
  return { ...blank, rows, screamer };
}

export function isFilled({ cards, total, done, missed }: Row): boolean {
  return missed || (total === null ? done || cards.length > 0 : total !== '');
}

export function countedOf({ rows }: CountDraft): CountedCampsite[] {
  return rows
    .filter(({ missed }) => !missed)
    .map(({ seat, cards, total }) => (total === null ? { seat, cards } : { seat, sum: Number(total) }));
}

export function withRow(count: CountDraft, change: Partial<Row>): CountDraft {
  return { ...count, rows: count.rows.map((row) => (row.seat === count.active ? { ...row, ...change } : row)) };
}

/** The next campsite still to count, after the active one. */
export function nextToCount({ rows, active }: CountDraft): Seat | undefined {
  const at = rows.findIndex(({ seat }) => seat === active);
  return [...rows.slice(at + 1), ...rows.slice(0, at)].find((row) => !isFilled(row))?.seat;
}
