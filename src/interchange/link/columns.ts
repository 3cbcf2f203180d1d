import * as v from 'valibot';
import { pushToGroup } from '../../engine/lists';

const DEEPEST = 16;
const ROOT = '';

/** Each stands for one of a column's distinct cells. */
const LETTERS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** A plain value, or the head of a list (its length) or of an object (the names of its fields). */
const CellSchema = v.union([v.null(), v.boolean(), v.number(), v.string(), v.tuple([v.number()]), v.array(v.string())]);

/** A field's name and its cells; or its distinct cells, and then a letter for each cell. */
const ColumnsSchema = v.array(v.tuple([v.string(), v.array(CellSchema), v.optional(v.string())]));

/** Thrown once the JSON is larger than it may be. */
export class TooLarge extends RangeError {}

function shortened(field: string, cells: unknown[]): unknown[] {
  const texts = cells.map((cell) => JSON.stringify(cell));
  const distinct = [...new Set(texts)];
  if (distinct.length > Math.min(LETTERS.length, cells.length / 2)) return [field, cells];
  const letters = texts.map((text) => LETTERS[distinct.indexOf(text)]);
  return [field, distinct.map((text) => cells[texts.indexOf(text)]), letters.join('')];
}

/**
 * Any JSON, with the values of each field name listed together: `[{ a: 1 }, { a: 2 }]` becomes
 * `[['', [[2], ['a'], ['a']]], ['a', [1, 2]]]`. All scores then stand side by side, which compresses far better.
 */
export function toColumns(json: unknown): unknown[] {
  const columns = new Map<string, unknown[]>();
  function add(field: string, value: unknown): void {
    if (Array.isArray(value)) {
      pushToGroup(columns, field, [value.length]);
      for (const item of value) add(field, item ?? null);
    } else if (value instanceof Object) {
      const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
      const names = entries.map(([name]) => name);
      pushToGroup(columns, field, names);
      for (const [name, inner] of entries) add(name, inner);
    } else pushToGroup(columns, field, value);
  }
  add(ROOT, json);
  return [...columns].map(([field, cells]) => shortened(field, cells));
}

/** Throws if they are not what `toColumns` gives, or if their cells come to more than `mostCharacters` as JSON. */
export function fromColumns(unchecked: unknown, mostCharacters: number): unknown {
  const columns = new Map(
    v.parse(ColumnsSchema, unchecked).map(([field, cells, letters]) => {
      const all = letters === undefined ? cells : Array.from(letters, (letter) => cells[LETTERS.indexOf(letter)]);
      return [field, all.values()];
    }),
  );
  let characters = 0;
  function take(field: string, depth: number): unknown {
    const cell = columns.get(field)?.next().value;
    if (cell === undefined || depth > DEEPEST) throw new SyntaxError('The columns do not add up.');
    characters += JSON.stringify(cell).length;
    if (characters > mostCharacters) throw new TooLarge();
    if (!Array.isArray(cell)) return cell;
    const [length] = cell;
    if (typeof length !== 'number') return Object.fromEntries(cell.map((name) => [name, take(`${name}`, depth + 1)]));
    const items: unknown[] = [];
    while (items.length < length) items.push(take(field, depth + 1));
    return items;
  }
  return take(ROOT, 0);
}
