import * as v from 'valibot';
import { randomId } from '../../../engine/random';
import { type Seat, SeatSchema } from '../../../engine/table';
import { fitTeams } from '../../../engine/teams';
import { tidy } from '../../../engine/text';
import { contradictsPick, type Finish, type Ranked, rank, ranksPeople, sidesOf } from '../../../records/ranking';
import { type ResultRecord, ResultSchema, TITLE_KINDS } from '../../../records/schemas';
import { isPerson } from '../../../records/statistics/counted-match';
import type { HowWon } from '../../../records/titles';

const { seats: SeatsSchema, kind: KindSchema } = ResultSchema.entries;

export const HowWonSchema = v.object({
  kind: v.picklist(TITLE_KINDS),
  lowestWins: v.boolean(),
  pickWinner: v.boolean(),
});

export const ResultDraftSchema = v.object({
  title: v.string(),
  night: v.string(),
  location: v.string(),
  howWon: HowWonSchema,
  /** `origin` is the seat that the row had in the result being corrected. */
  rows: v.array(v.object({ ...SeatsSchema.item.entries, origin: v.optional(SeatSchema) })),
  /** Nobody knows how it came out. */
  noResult: v.boolean(),
  /** For a match against the game. Null until someone says. */
  beatTheGame: v.nullable(v.boolean()),
  /** Whether the winners were chosen by hand. Until then they follow the scores. */
  decided: v.boolean(),
  /** The rows and direction when the winners were last chosen by hand. */
  picked: v.optional(v.object({ seats: SeatsSchema, lowestWins: v.boolean(), kind: KindSchema })),
});

/** A result being typed in. */
export type ResultDraft = v.InferOutput<typeof ResultDraftSchema>;

type Row = ResultDraft['rows'][number];

export function blankDraft(night: string): ResultDraft {
  const howWon: HowWon = { kind: 'individual', lowestWins: false, pickWinner: false };
  return { title: '', night, location: '', howWon, rows: [], noResult: false, beatTheGame: null, decided: false };
}

/** `usualKind` is how its title is played, for a result that does not tell. */
export function resultDraftOf(result: ResultRecord, usualKind: HowWon['kind'] = 'individual'): ResultDraft {
  const { title, lowestWins, night, location = '', seats, kind = 'individual' } = result;
  const soloKind = seats.length > 1 ? 'cooperative' : usualKind;
  const stored = rank(result, 'picked');
  // Someone who is in no team is a team of one.
  const teams = kind === 'teams' && seats.some(({ team }) => team === undefined) ? sidesOf(result) : [];
  const draft: ResultDraft = {
    title,
    night,
    location,
    howWon: { kind: kind === 'none' ? usualKind : kind === 'solo' ? soloKind : kind, lowestWins, pickWinner: false },
    rows: seats.map((seat, origin) => ({
      ...seat,
      ...(teams.length > 0 && { team: teams.indexOf(teams[origin] ?? 0) }),
      id: seat.id ?? String(origin),
      origin,
    })),
    noResult: kind === 'none',
    beatTheGame: null,
    decided: false,
  };
  if (draft.noResult) return draft;
  if (isAgainstTheGame(draft)) return { ...draft, beatTheGame: stored.some(({ winner }) => winner) };
  return winnersIn(draft).some((winner, seat) => winner !== stored[seat]?.winner) ? withPickKept(draft) : draft;
}

/** How it was played, whether or not its result is known. */
function playedKind({ howWon: { kind }, rows }: ResultDraft): NonNullable<ResultRecord['kind']> {
  return rows.length === 1 || (kind === 'cooperative' && rows.filter(isPerson).length === 1) ? 'solo' : kind;
}

export function isAgainstTheGame(draft: ResultDraft): boolean {
  return !ranksPeople({ kind: playedKind(draft) });
}

/** The rows, in teams only if the match was, and with scores only if any are kept. */
export function rowsOf(draft: ResultDraft): Row[] {
  const { rows, howWon } = draft;
  const wanted = rows.map(({ team }) => team);
  const teams = playedKind(draft) === 'teams' ? fitTeams(wanted, rows.length) : [];
  return rows.map(({ team: _, ...row }, seat) => ({
    ...row,
    ...(teams.length > 0 && { team: teams[seat] }),
    ...(howWon.pickWinner && { score: null }),
  }));
}

/** Places are left out, as they belong to the scores that are being changed. */
function rankedOf(draft: ResultDraft): Ranked & NonNullable<ResultDraft['picked']> {
  const wonAgainstTheGame = isAgainstTheGame(draft) && { winner: draft.beatTheGame === true };
  return {
    seats: rowsOf(draft).map((row) => ({ ...row, place: null, ...wonAgainstTheGame })),
    lowestWins: draft.howWon.lowestWins,
    kind: draft.noResult ? 'none' : playedKind(draft),
  };
}

/** By seat, a number that is equal for those who share a score and a result. */
export function sidesIn(draft: ResultDraft): number[] {
  return sidesOf(rankedOf({ ...draft, noResult: false }));
}

function finishesIn(draft: ResultDraft): Finish[] {
  return rank(rankedOf(draft), draft.decided || isAgainstTheGame(draft) ? 'picked' : 'by-score');
}

export function winnersIn(draft: ResultDraft): boolean[] {
  return finishesIn(draft).map(({ winner }) => winner);
}

/** The draft with its winners chosen by hand, in view of the scores as they stand. */
export function withPickKept(draft: ResultDraft): ResultDraft {
  const kept = {
    ...draft,
    decided: true,
    rows: draft.rows.map((row) => ({ ...row, id: row.id ?? randomId().slice(0, 8) })),
  };
  return { ...kept, picked: rankedOf(kept) };
}

/** Whether a change since the winners were chosen by hand has put someone else ahead of one of them. */
export function isPickContradicted(draft: ResultDraft): boolean {
  return draft.decided && draft.picked !== undefined && contradictsPick(draft.picked, rankedOf(draft));
}

/** Whether every row is still in the seat that it had. */
function hasSameSeats({ rows }: ResultDraft, before: ResultRecord): boolean {
  return rows.length === before.seats.length && rows.every(({ origin }, seat) => origin === seat);
}

/** `base` gives all that a draft does not hold. Its places are kept unless something that decides them has changed. */
export function withDraft(base: ResultRecord, draft: ResultDraft): ResultRecord {
  const { starter, forfeit, location: _, ...rest } = base;
  const [rows, finishes, { kind, lowestWins }] = [rowsOf(draft), finishesIn(draft), rankedOf(draft)];
  const keepsNumbers = base.seats.length === 0 || hasSameSeats(draft, base);
  const sameKind = kind === (base.kind ?? 'individual');
  const untouched =
    hasSameSeats(draft, base) &&
    sameKind &&
    lowestWins === base.lowestWins &&
    base.seats.every(
      ({ score, winner, team }, seat) =>
        score === rows[seat]?.score && team === rows[seat]?.team && winner === finishes[seat]?.winner,
    );
  const moved = (seats: readonly Seat[]): Seat[] =>
    rows.flatMap(({ origin }, seat) => (origin !== undefined && seats.includes(origin) ? [seat] : []));
  const [newStarter] = moved(starter === undefined ? [] : [starter]);
  return {
    ...rest,
    lowestWins,
    ...(!sameKind && { kind }),
    ...(tidy(draft.location) && { location: tidy(draft.location) }),
    seats: rows.map(({ origin: _, id, ...row }, seat) => ({
      ...row,
      ...(!untouched && finishes[seat]),
      ...((!keepsNumbers || base.seats[seat]?.id) && { id: id ?? randomId().slice(0, 8) }),
    })),
    ...(newStarter !== undefined && { starter: newStarter }),
    ...(forfeit &&
      moved(forfeit.from).length > 0 && { forfeit: { ...forfeit, from: moved(forfeit.from), to: moved(forfeit.to) } }),
  };
}
