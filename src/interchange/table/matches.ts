import { addToCount, pushToGroup } from '../../engine/lists';
import { memoized } from '../../engine/memoize';
import { nameKey } from '../../engine/text';
import { titleKey } from '../../records/names';
import type { Warnings } from '../warnings';
import type { DatedRow } from './dated-rows';
import { cell, type Layout } from './layout';

/** The rows of one match. */
export type MatchRows = readonly [DatedRow, ...DatedRow[]];

interface KeyedRow extends DatedRow {
  /** Equal for rows of one id, date and game. */
  readonly key: string;
  readonly name: string;
}

type Piece = [KeyedRow, ...KeyedRow[]];

/** Where rows are whole matches, an id that comes twice is a slip. Where most ids do, a row is a round or a team. */
const ROWS_TO_AN_ID = 1.5;

/** Gathers the rows of each match, in the order of their first rows. */
export function splitIntoMatches(dated: readonly DatedRow[], layout: Layout, warnings: Warnings): MatchRows[] {
  const [gameKey, playerKey] = [memoized(titleKey), memoized(nameKey)];
  const rows = dated.map((each) => ({
    ...each,
    key: `${each.id}\n${each.when.date}\n${gameKey(each.game)}`,
    name: playerKey(cell(layout, each.row, 'player')),
  }));
  const [numbered, others] = [rows.filter(({ id }) => id), rows.filter(({ id }) => !id)];
  const byId = groupedByKey(numbered);
  const alone = (some: readonly KeyedRow[]): Piece[] => some.map((row) => [row]);
  if (!layout.rowPerPlayer && numbered.length < byId.length * ROWS_TO_AN_ID) return alone(rows);

  const ids = new Set<string>();
  for (const [{ id, row }] of byId) {
    if (ids.has(id)) warnings.add(row.number, 'reused-match-id');
    ids.add(id);
  }
  const rest = layout.rowPerPlayer ? pairedByKey(consecutive(others, warnings), warnings) : alone(others);
  return [...byId, ...rest].sort(([one], [other]) => one.row.number - other.row.number);
}

function groupedByKey(rows: readonly KeyedRow[], keyOf = (row: KeyedRow): string => row.key): Piece[] {
  const groups = new Map<string, Piece>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** Rows that follow each other are one match until the date or game changes, a name comes again, or a blank row. */
function consecutive(rows: readonly KeyedRow[], warnings: Warnings): Piece[] {
  const pieces: Piece[] = [];
  let names = new Set<string>();
  for (const [index, next] of rows.entries()) {
    const piece = pieces.at(-1);
    const continues = piece?.[0].key === next.key && !names.has(next.name);
    // A blank row that would leave one row alone, on either side, is only spacing.
    const [before, after] = [rows[index - 1], rows[index + 1]];
    const isCut =
      continues &&
      next.row.afterBlank &&
      piece.length > 1 &&
      !before?.row.afterBlank &&
      after?.key === next.key &&
      !after.row.afterBlank;
    if (isCut) warnings.add(next.row.number, 'blank-row-ends-match');
    if (continues && !isCut) piece.push(next);
    else {
      pieces.push([next]);
      names = new Set();
    }
    names.add(next.name);
  }
  return pieces;
}

/** A file sorted by player leaves rows alone. A player's first row of a date and game goes with the others' first. */
function pairedByKey(pieces: readonly Piece[], warnings: Warnings): Piece[] {
  const singles = (some: readonly Piece[]): number => some.filter(({ length }) => length === 1).length;
  const isSorted = singles(pieces) > pieces.length / 2;
  const byKey = new Map<string, Piece[]>();
  for (const piece of pieces) pushToGroup(byKey, piece[0].key, piece);
  return [...byKey.values()].flatMap((ofKey) => {
    if (ofKey.length === 1 || (!isSorted && singles(ofKey) < 2)) return ofKey;
    const times = new Map<string, number>();
    const paired = groupedByKey(ofKey.flat(), ({ name }) => {
      addToCount(times, name);
      return String(times.get(name));
    });
    if (paired.length === ofKey.length) return ofKey;
    for (const [{ row }] of paired) warnings.add(row.number, 'rows-paired');
    return paired;
  });
}
