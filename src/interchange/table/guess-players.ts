import { nameKey } from '../../engine/text';
import type { Warnings } from '../warnings';
import { type Column, holdsNumbers, withRole } from './column-sample';
import { columnKey, GAME_NUMBER } from './titles';

/** Columns that can hold numbers without being anyone's scores: by their whole title, or by one word of it. */
const NOT_A_PLAYER = /^(id|no|nr|index|row|rounds?|length|time|players|playercount|year|month|week|season|place)$/;
const NOT_A_NAME =
  /^(total|sum|average|avg|number|count|duration|minutes|mins|winning|margin|diff|difference|running|cumulative|players|game|match)$/;
const SCORE_WORD =
  /^(?:score|points|pts|vp)[ _:-]+(?:of |for )?(.+)$|^(.+?)(?:['’]s)?[ _-]+\(?(?:score|points|pts|vp)\)?$/i;

/** The name in a title such as “Ada pts”. */
export function scoreOwner(title: string): string | undefined {
  return SCORE_WORD.exec(title.slice(0, 200))?.slice(1).find(Boolean);
}

function isNobody({ title, key }: Column): boolean {
  const words = title.split(/[\s_]+/).map(columnKey);
  return (
    NOT_A_PLAYER.test(key) ||
    GAME_NUMBER.test(key) ||
    /(^| )#( |$)/.test(title) ||
    words.some((word) => NOT_A_NAME.test(word))
  );
}

/** A column for each player. Where some are called like “Ada pts”, the others are not scores. */
export function guessNamedScores(columns: readonly Column[], header: number, warnings: Warnings): void {
  const ownerOf = (column: Column): string | undefined => (isNobody(column) ? undefined : scoreOwner(column.title));
  const marked = columns.filter((column) => !column.role && holdsNumbers(column) && ownerOf(column)).length > 1;
  const dateAt = withRole(columns, 'date')?.at ?? 0;
  const names = new Set<string>();
  for (const column of columns) {
    const { title, at, filled, role } = column;
    const [first] = filled;
    if (role || !first) continue;
    const name = marked ? ownerOf(column) : title;
    if (title === '') {
      if (holdsNumbers(column) && at > dateAt)
        warnings.addFault(header, 'cost/column', 'unnamed-column', { number: at + 1 });
      else warnings.add(header, 'unnamed-column-ignored', { number: at + 1 });
    } else if (!name || isNobody(column)) warnings.add(header, 'column-ignored', { column: title });
    else if (!holdsNumbers(column)) warnings.add(first.row, 'text-column-ignored', { column: title, text: first.text });
    else if (names.has(nameKey(name))) warnings.addFault(header, 'cost/column', 'repeated-column', { column: title });
    else {
      names.add(nameKey(name));
      column.role = { scoreOf: name };
    }
  }
}
