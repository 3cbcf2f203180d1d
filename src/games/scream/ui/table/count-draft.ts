import * as v from 'valibot';
import { present, type Seat, SeatSchema } from '../../../../engine/table';
import { ValueSchema } from '../../rules/cards';
import { HIGHEST_SUM, type RoundScored, type ScoredCampsite } from '../../rules/events';
import type { CountedCampsite } from '../../rules/round';
import { countedBy, type State, seatsInRound } from '../../rules/state';

const RowSchema = v.object({
  seat: SeatSchema,
  cards: v.array(ValueSchema),
  /** Digits as typed, where a total is given in place of the cards. */
  total: v.nullable(v.pipe(v.string(), v.regex(/^\d*$/))),
  /** The user has moved on from this row, so having no cards means that the campsite is empty. */
  done: v.boolean(),
  missed: v.boolean(),
  /** Set where the player counted on their own phone: `changed` once their count has been typed over. */
  own: v.optional(v.picklist(['entered', 'changed'])),
});

export const CountSchema = v.object({
  kind: v.literal('count'),
  /** Which round is being counted, from 0. Drafts of format 1 do not say. */
  round: v.optional(v.number()),
  rows: v.array(RowSchema),
  active: SeatSchema,
  /** No key has been tapped since the active row was chosen, so the next digit replaces its total. */
  replacing: v.optional(v.boolean(), false),
  screamer: v.nullable(SeatSchema),
});

export type Row = v.InferOutput<typeof RowSchema>;
export type CountDraft = v.InferOutput<typeof CountSchema>;

export function rowOf({ seat, cards, sum }: Omit<ScoredCampsite, 'score'>): Row {
  return { seat, cards: cards ?? [], total: cards ? null : String(sum), done: true, missed: false };
}

/** Only what players have counted on their own phones. The keypad starts with someone who plays on this one. */
function blankCount(state: State, localSeats: readonly Seat[] = []): CountDraft {
  const { table, round, scored } = state;
  const rows = present(table).map((seat): Row => {
    const counted = countedBy(state, seat);
    if (counted) return { ...rowOf(counted), own: 'entered' };
    return { seat, cards: [], total: null, done: false, missed: round.sittingOut.includes(seat) };
  });
  const playing = seatsInRound(state);
  const active = playing.find((seat) => localSeats.includes(seat)) ?? playing[0] ?? 0;
  return { kind: 'count', round: scored.length, rows, active, replacing: true, screamer: round.screamer };
}

/** Undo can lead back to the count of an earlier round, which a later round's draft must not fill. */
export function isForThisRound({ scored }: State, draft: CountDraft): boolean {
  return (draft.round ?? scored.length) === scored.length;
}

/** A player's own count fills their row, unless something has been typed there on this phone. */
function mergedRow(blank: Row, typed: Row | undefined): Row {
  if (!typed || typed.own === 'entered') return blank;
  return blank.own && !typed.own && !isFilled(typed) ? blank : typed;
}

/** What has been typed, for those who are at the table now. */
export function countSoFar(state: State, draft: CountDraft | null, localSeats?: readonly Seat[]): CountDraft {
  const blank = blankCount(state, localSeats);
  if (!draft) return blank;
  const rows = blank.rows.map((row) =>
    mergedRow(
      row,
      draft.rows.find(({ seat }) => seat === row.seat),
    ),
  );
  const count = { ...blank, ...draft, rows };
  if (rows.some(({ seat }) => seat === draft.active)) return count;
  return withActive(count, rows.find((row) => !isFilled(row))?.seat ?? blank.active);
}

export function recount(state: State, { campsites, screamer }: RoundScored): CountDraft {
  const blank = blankCount(state);
  const rows = blank.rows.map(({ seat, own, ...entered }): Row => {
    const campsite = campsites.find((counted) => counted.seat === seat);
    if (!campsite) return { seat, cards: [], total: null, done: true, missed: true };
    const row = rowOf(campsite);
    return own && row.total === entered.total && `${row.cards}` === `${entered.cards}` ? { ...row, own } : row;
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

export function activeRow({ rows, active }: CountDraft): Row | undefined {
  return rows.find(({ seat }) => seat === active);
}

export function withActive(count: CountDraft, active: Seat): CountDraft {
  return { ...count, active, replacing: true };
}

export function withRow(count: CountDraft, change: Partial<Row>): CountDraft {
  const rows = count.rows.map(
    (row): Row => (row.seat === count.active ? { ...row, ...change, ...(row.own && { own: 'changed' }) } : row),
  );
  return { ...count, rows, replacing: false };
}

/** A digit that would make the total more than the whole deck is ignored. */
export function withDigit(count: CountDraft, digit: number): CountDraft {
  const soFar = count.replacing ? 0 : Number(activeRow(count)?.total);
  const total = soFar * 10 + digit;
  return total > HIGHEST_SUM ? count : withRow(count, { total: String(total), missed: false });
}

/** The next campsite still to count, after the active one. Those who have a phone of their own come last. */
export function nextToCount({ rows, active }: CountDraft, localSeats: readonly Seat[] = []): Seat | undefined {
  const at = rows.findIndex(({ seat }) => seat === active);
  const unfilled = [...rows.slice(at + 1), ...rows.slice(0, at)].filter((row) => !isFilled(row));
  return (unfilled.find(({ seat }) => localSeats.includes(seat)) ?? unfilled[0])?.seat;
}
