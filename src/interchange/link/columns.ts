import * as v from 'valibot';
import { pushToGroup } from '../../engine/lists';

const DEEPEST = 16;
const ROOT = '';

/** A plain value, or the head of a list (its length) or of an object (the names of its fields). */
const CellSchema = v.union([v.null(), v.boolean(), v.number(), v.string(), v.tuple([v.number()]), v.array(v.string())]);

type Cell = v.InferOutput<typeof CellSchema>;

const ColumnsSchema = v.array(v.tuple([v.string(), v.array(CellSchema)]));

/**
 * Any JSON, with the values of each field name listed together: `[{ a: 1 }, { a: 2 }]` becomes
 * `[['', [[2], ['a'], ['a']]], ['a', [1, 2]]]`. All scores then stand side by side, which compresses far better.
 */
export function toColumns(json: unknown): [field: string, cells: unknown[]][] {
  const columns = new Map<string, unknown[]>();
  function add(field: string, value: unknown): void {
    if (Array.isArray(value)) {
      pushToGroup(columns, field, [value.length]);
      for (const item of value) add(field, item);
    } else if (value instanceof Object) {
      const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
      const names = entries.map(([name]) => name);
      pushToGroup(columns, field, names);
      for (const [name, inner] of entries) add(name, inner);
    } else pushToGroup(columns, field, value);
  }
  add(ROOT, json);
  return [...columns];
}

/** Throws if they are not what `toColumns` gives. Each cell is used once, so the result is no larger than they are. */
export function fromColumns(unchecked: unknown): unknown {
  const columns = new Map(v.parse(ColumnsSchema, unchecked).map(([field, cells]) => [field, cells.values()]));
  function take(field: string, depth: number): unknown {
    const cell: Cell | undefined = columns.get(field)?.next().value;
    if (cell === undefined || depth > DEEPEST) throw new RangeError('The columns do not add up.');
    if (!Array.isArray(cell)) return cell;
    const [length] = cell;
    if (typeof length !== 'number') return Object.fromEntries(cell.map((name) => [name, take(`${name}`, depth + 1)]));
    const items: unknown[] = [];
    while (items.length < length) items.push(take(field, depth + 1));
    return items;
  }
  return take(ROOT, 0);
}
