import type { Seat } from '../../../engine/table';
import type { Teams } from '../../../engine/teams';
import { titleKey } from '../../../records/names';
import { type Titles, titleNamed } from '../../../records/titles';
import { isAgainstTheGame, type ResultDraft, rowsOf, sidesIn, winnersIn, withPickKept } from './result-draft';

// What each tap in the form changes in the draft.

export type DraftChange = Partial<ResultDraft>;

/**
 * The draft as it stands. Until someone says how it is won, that follows the title as it is typed now, so a known title
 * that was typed on the way to another leaves nothing behind.
 */
export function draftWith(start: ResultDraft, changes: DraftChange, titles: Titles): ResultDraft {
  const draft = { ...start, ...changes, howWon: changes.howWon ?? start.howWon };
  const known = titleKey(draft.title) === titleKey(start.title) ? undefined : titleNamed(titles, draft.title);
  if (changes.howWon || !known) return draft;
  const pickWinner = known.pickWinner && draft.rows.every(({ score }) => score === null);
  return { ...draft, howWon: { kind: known.kind, lowestWins: known.lowestWins, pickWinner } };
}

/** The rows with the teams that they are shown in, so that adding or removing one moves no other. */
function settledRows(draft: ResultDraft): ResultDraft['rows'] {
  const shown = rowsOf(draft);
  return draft.rows.map((row, seat) => ({ ...row, team: shown[seat]?.team ?? row.team }));
}

/** Whether these seats all have one score, as a team does unless its members scored one by one. */
function shareAScore({ rows }: ResultDraft, seats: readonly Seat[]): boolean {
  return seats.every((seat) => rows[seat]?.score === rows[seats[0] ?? 0]?.score);
}

function sideOf(draft: ResultDraft, seat: Seat): Seat[] {
  const sides = sidesIn(draft);
  const isWith = (other: Seat): boolean =>
    sides[other] === sides[seat] && draft.rows[other]?.automated === draft.rows[seat]?.automated;
  return [...sides.keys()].filter(isWith);
}

/** Someone who joins a side takes its result, and its score if it has only one. */
function joinSides(draft: ResultDraft, joiners: readonly Seat[]): DraftChange {
  return {
    rows: draft.rows.map((row, seat) => {
      const others = joiners.includes(seat) ? sideOf(draft, seat).filter((other) => !joiners.includes(other)) : [];
      const member = draft.rows[others[0] ?? -1];
      if (!member) return row;
      return { ...row, winner: member.winner, score: shareAScore(draft, others) ? member.score : row.score };
    }),
  };
}

export function seating(draft: ResultDraft, player: string | null): DraftChange {
  const rows = [...settledRows(draft), { player, score: null, place: null, winner: false }];
  return joinSides({ ...draft, rows }, [rows.length - 1]);
}

export function unseating(draft: ResultDraft, seat: Seat): DraftChange {
  return { rows: settledRows(draft).toSpliced(seat, 1) };
}

export function regrouping(draft: ResultDraft, teams: Teams): DraftChange {
  const before = settledRows(draft);
  const rows = before.map((row, seat) => ({ ...row, team: teams[seat] }));
  return joinSides(
    { ...draft, rows },
    [...rows.keys()].filter((seat) => before[seat]?.team !== teams[seat]),
  );
}

/** A score is a whole side's, unless its members have different ones. Between rivals, it also gives a result. */
export function scoring(draft: ResultDraft, seat: Seat, score: number | null): DraftChange {
  const side = sideOf(draft, seat);
  const seats = shareAScore(draft, side) ? side : [seat];
  return {
    rows: draft.rows.map((row, at) => (seats.includes(at) ? { ...row, score } : row)),
    ...(score !== null && !isAgainstTheGame(draft) && { noResult: false }),
  };
}

/** A tap on a seat's crown, which also changes its teammates'. */
export function crowning(draft: ResultDraft, seat: Seat): DraftChange {
  const [winners, side] = [winnersIn(draft), sideOf(draft, seat)];
  const crowned = draft.rows.map((row, at) => ({ ...row, winner: winners[at] !== side.includes(at) }));
  const { rows, decided, picked } = withPickKept({ ...draft, noResult: false, rows: crowned });
  // The only player so far may turn out to have played solo.
  return { rows, decided, picked, noResult: false, ...(isAgainstTheGame(draft) && { beatTheGame: !winners[seat] }) };
}
