import { nameKey } from '../../engine/text';
import { cleanName } from '../../records/names';
import { isCalendarDate } from '../dates';
import type { Grid, Header } from './grid';
import { titledColumns } from './titles';

/** A title that we know says more for a header than any other word, and more words than these say nothing more. */
const KNOWN_TITLE = 3;
const WORDS_COUNTED = 5;
/** The header is the first row that comes this close to the likeliest, as a row of names may look as good. */
const NEAR_ENOUGH = 0.7;

/** A column's letters in a spreadsheet: A, B, …, AA. */
export function columnLetters(at: number): string {
  return (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));
}

/** What answers call each column: its title, and for a second column of one title its letters too. */
export function columnNames(titles: readonly string[]): string[] {
  const seen = new Set<string>();
  return titles.map((title, at) => {
    const name = seen.has(title) ? `${title} (${columnLetters(at)})`.trim() : title;
    seen.add(title);
    return name;
  });
}

/** Where each of `wanted` stands, or -1. One that is not there as written may differ in case or spacing. */
export function findColumns(titles: readonly string[], wanted: readonly string[]): number[] {
  const loose = (name: string): string => nameKey(name).replace(/^(\d+)\.0$/, '$1');
  const names = columnNames(titles);
  const positions = (keys: readonly string[]) => new Map(keys.map((key, at) => [key, at] as const).reverse());
  const [exact, similar] = [positions(names), positions(names.map(loose))];
  return wanted.map(cleanName).map((name) => exact.get(name) ?? similar.get(loose(name)) ?? -1);
}

function likelihood({ cells }: Header): number {
  if (cells.filter(Boolean).length < 2) return 0;
  const known = titledColumns(cells);
  if (known.has('date') && known.has('game')) return Number.POSITIVE_INFINITY;
  if (cells.some(isCalendarDate)) return 0;
  const words = cells.filter((text) => /^[^\d]/.test(text) && /\p{L}/u.test(text)).length;
  return Math.min(words, WORDS_COUNTED) + KNOWN_TITLE * known.size;
}

/** The first row with all the `named` columns; without one, the row that looks most like a header. */
export function findHeader(grid: Grid, named: readonly string[]): Header | undefined {
  const rated: { header: Header; rating: number }[] = [];
  const rate = (header: Header): number => {
    const found = named.length > 0 ? findColumns(header.cells, named).filter((at) => at >= 0).length : 0;
    // Among rows that have the named columns, a header still beats a title.
    const looks = likelihood(header);
    if (named.length === 0) return looks;
    return found === named.length && looks > 0 ? Number.POSITIVE_INFINITY : found * 100 + Math.min(looks, 99);
  };
  for (const splits of grid) {
    const best = splits
      .map((header) => ({ header, rating: rate(header) }))
      .reduce((one, other) => (other.rating > one.rating ? other : one));
    if (best.rating === Number.POSITIVE_INFINITY) return best.header;
    rated.push(best);
  }
  const top = Math.max(1, ...rated.map(({ rating }) => rating));
  return rated.find(({ rating }) => rating >= top * NEAR_ENOUGH)?.header;
}
