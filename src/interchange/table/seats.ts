import { sum } from '../../engine/lists';
import { nameKey } from '../../engine/text';
import type { Warnings } from '../warnings';
import type { Row } from './grid';
import { cellsAt, type Layout, type NameColumn } from './layout';
import { isBlank, isNumber, meansAbsent, meansNoScore, type ScoreReader } from './scores';
import { isVerdict, isYes, isYesOrNo, readPlace, splitNames, type TableSeat } from './winner-cells';

/** All that reading a table's rows needs. */
export interface TableReading {
  readonly layout: Layout;
  readonly readScore: ScoreReader;
  /** Who played where a row names only its winner. */
  readonly everyone: readonly string[];
  /** Of the players with columns of their own, those who have a score wherever anyone has. */
  readonly regulars: readonly string[];
  isKnown(name: string): boolean;
  readonly warnings: Warnings;
}

/** Several score columns are added up. */
function scoreAt({ readScore }: TableReading, row: Row, columns: readonly number[]): number | null {
  const scores = cellsAt(row, columns).flatMap((text) => readScore(text, row.number) ?? []);
  // Rounding takes off the binary dust of 0.1 + 0.2.
  return scores.length > 1 ? Number(sum(scores).toPrecision(15)) : (scores[0] ?? null);
}

function placeAt({ warnings }: TableReading, row: Row, columns: readonly number[]): { place?: number } {
  const [text = ''] = cellsAt(row, columns);
  const place = readPlace(text);
  if (!place && !meansNoScore(text) && !isBlank(text) && Number(text) !== 0)
    warnings.addFault(row.number, 'cost/cell', 'bad-place', { text });
  return place ? { place } : {};
}

function markOf({ layout }: TableReading, row: Row): string {
  // Beside one player a dash says that they lost. For a whole match it says nothing.
  const says = (text: string): boolean => !isBlank(text) || (layout.rowPerPlayer && isYesOrNo(text));
  return cellsAt(row, layout.columns.get('winner') ?? [])
    .filter(says)
    .join(', ');
}

function sideAt(row: Row, { teams }: NameColumn): string {
  return cellsAt(row, teams).find((text) => !isBlank(text)) ?? '';
}

/** The seats of a match whose rows are one player each. */
export function seatsOfPlayerRows(reading: TableReading, rows: readonly Row[]): TableSeat[] {
  const { layout, warnings } = reading;
  const seats = rows.flatMap((row) =>
    layout.nameColumns.flatMap((column): (TableSeat & { absence?: string })[] => {
      const name = row.cells[column.at] ?? '';
      const [mark, texts] = [markOf(reading, row), cellsAt(row, column.scores)];
      const absence = texts.every(meansAbsent) ? texts[0] : undefined;
      const score = absence ? null : scoreAt(reading, row, column.scores);
      const seat = {
        name,
        score,
        row,
        mark,
        side: sideAt(row, column),
        ...placeAt(reading, row, column.places),
        absence,
      };
      const isEmpty = score === null && !seat.place && !mark;
      if (isEmpty && isBlank(name)) return [];
      if (!name) warnings.addFault(row.number, 'cost/row', 'missing-player');
      else if (isEmpty && !absence && column.scores.length > 0) warnings.add(row.number, 'no-score');
      return name ? [seat] : [];
    }),
  );
  // Where nobody has a score, the scores were not kept.
  if (seats.every(({ score }) => score === null)) return seats;
  return seats.filter(({ absence, place, mark, row, name }) => {
    if (!absence || place || isYes(mark) || nameKey(mark) === nameKey(name)) return true;
    warnings.add(row.number, 'absent-player', { text: absence });
    return false;
  });
}

/** The seats of a match whose row names all its players. Further rows of that match are rounds or teams. */
export function seatsOfMatchRows(reading: TableReading, rows: readonly [Row, ...Row[]]): TableSeat[] {
  const seats: TableSeat[] = [];
  for (const row of rows) {
    const earlier = seats.map(({ name }) => nameKey(name));
    const own = [...listedSeats(reading, row, rows.length > 1), ...namedSeats(reading, row)];
    for (const seat of own) {
      const at = earlier.length > 0 ? earlier.indexOf(nameKey(seat.name)) : -1;
      const before = seats[at];
      if (!before) seats.push(seat);
      else {
        const score = seat.score === null ? before.score : (before.score ?? 0) + seat.score;
        seats[at] = { ...before, score, mark: seat.mark || before.mark };
        reading.warnings.add(row.number, 'rows-added-up');
      }
    }
  }
  const [first] = rows;
  return rows.length > 1 ? seats : withWinners(reading, first, withoutRepeats(seats));
}

/** Someone who is listed among the players and has a column of their own too is the one with the score. */
function withoutRepeats(seats: readonly TableSeat[]): readonly TableSeat[] {
  if (seats.every(({ score }) => score !== null)) return seats;
  const scored = new Set(seats.filter(({ score }) => score !== null).map(({ name }) => nameKey(name)));
  return seats.filter(({ name, score }) => score !== null || !scored.has(nameKey(name)));
}

function listedSeats(reading: TableReading, row: Row, rowIsTeam: boolean): TableSeat[] {
  const { nameColumns } = reading.layout;
  const mark = markOf(reading, row);
  return nameColumns.flatMap((column) => {
    const text = row.cells[column.at] ?? '';
    const names = splitNames(text, (name) => reading.isKnown(name) || (!column.several && !isBlank(name)));
    if (names.length === 0) return [];
    const isSide = nameColumns.length > 1 || rowIsTeam;
    const side = sideAt(row, column) || (nameColumns.length > 1 ? column.title : rowIsTeam ? text : '');
    const standing = isSide
      ? { score: scoreAt(reading, row, column.scores), ...placeAt(reading, row, column.places) }
      : { score: null };
    return names.map((name) => ({ name, row, mark, side, ...standing }));
  });
}

/** A blank did not play. A cell may say won or lost in place of a score. */
function namedSeats(reading: TableReading, row: Row): TableSeat[] {
  const mark = markOf(reading, row);
  return reading.layout.named.flatMap(({ name, scores }) => {
    const [text] = cellsAt(row, scores).filter((each) => !meansNoScore(each));
    if (text !== undefined && isVerdict(text) && !isNumber(text))
      return [{ name, score: null, row, mark: text, side: '' }];
    const score = scoreAt(reading, row, scores);
    return text === undefined ? [] : [{ name, score, row, mark, side: '' }];
  });
}

/** With everyone, if the row lists nobody; and with its winners, who get a score that belongs to nobody else. */
function withWinners(reading: TableReading, row: Row, listed: readonly TableSeat[]): TableSeat[] {
  const { layout, everyone, regulars, warnings } = reading;
  const mark = markOf(reading, row);
  const seatOf = (name: string): TableSeat => ({ name, score: null, row, mark, side: '' });
  const assumed = listed.length === 0 && everyone.length === 0 && mark ? regulars : [];
  if (assumed.length > 0) warnings.add(row.number, 'regulars-seated');
  const seats = listed.length > 0 ? [...listed] : [...everyone, ...assumed].map(seatOf);
  const isSeated = (text: string): boolean =>
    seats.some(({ name, side }) => [name, side].map(nameKey).includes(nameKey(text)));
  const isName = (text: string): boolean => isSeated(text) || reading.isKnown(text);
  const winners = !mark || (isVerdict(mark) && !isSeated(mark)) ? [] : splitNames(mark, isName);
  const hasScores = seats.some(({ score }) => score !== null);
  // Beside scores, a winner whom nobody knows is more likely a slip than a further player.
  for (const name of winners) {
    if (isSeated(name) || (hasScores && !reading.isKnown(name))) continue;
    warnings.add(row.number, 'winner-added', { name });
    seats.push(seatOf(name));
  }
  const loose = layout.columns.get('score');
  if (hasScores || !loose) return seats;
  const score = scoreAt(reading, row, loose);
  const isEveryones = isVerdict(mark) || seats.length === 1;
  const keys = winners.map(nameKey);
  return seats.map((seat) => (isEveryones || keys.includes(nameKey(seat.name)) ? { ...seat, score } : seat));
}
