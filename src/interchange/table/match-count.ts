import { MAX_MATCHES } from '../limits';
import type { Row } from './grid';
import { cell, cellsAt, type Layout } from './layout';

/** Takes rows one by one, and tells as soon as they must be more matches than a file may have. */
export function matchLimit(layout: Layout): (row: Row) => boolean {
  const appearances = new Map<string, number>();
  const matchesOf = new Map<string, number>();
  let matches = 0;
  return (row) => {
    if (cellsAt(row, layout.used).length < Math.min(2, layout.used.length)) return false;
    const id = cell(layout, row, 'match');
    const key = `${id}\n${cell(layout, row, 'date')}\n${cell(layout, row, 'game')}`;
    // Rows of one date and game are at least as many matches as any one player has rows among them.
    const who = `${key}\n${layout.rowPerPlayer ? cell(layout, row, 'player') : ''}`;
    const times = id ? 1 : (appearances.get(who) ?? 0) + 1;
    if (!id) appearances.set(who, times);
    if (times <= (matchesOf.get(key) ?? 0)) return false;
    matchesOf.set(key, times);
    return ++matches > MAX_MATCHES;
  };
}
