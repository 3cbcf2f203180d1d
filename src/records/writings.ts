import * as v from 'valibot';
import { compareJson, uncovered } from './order';
import { makerOf, OLDEST, type Stamp, StampSchema } from './stamp';

const WrittenSchema = v.union([v.string(), v.array(v.string())]);

type Written = v.InferOutput<typeof WrittenSchema>;

/**
 * One writing of a note, or of a pack's dilemmas. `seen` is a version vector: of its own stamp and those of the writings
 * that it replaced, the latest by each maker. Writings that did not see each other are both kept.
 */
export interface Writing {
  readonly value: Written;
  readonly seen: readonly Stamp[];
}

const SeenSchema = v.array(StampSchema);

export const WritingsSchema = v.object({
  note: v.optional(v.array(v.object({ value: v.string(), seen: SeenSchema }))),
  dilemmas: v.optional(v.array(v.object({ value: v.array(v.string()), seen: SeenSchema }))),
});

/** The fields that merge as writings. In all others the later stamp wins. */
export const WRITTEN_FIELDS: readonly string[] = ['note', 'dilemmas'];

export function isWritten(value: unknown): value is Written {
  return v.is(WrittenSchema, value);
}

/** A value that has never been edited, as a writing. */
export function firstWritings(value: unknown): Writing[] {
  return isWritten(value) && value.length > 0 ? [{ value, seen: [OLDEST] }] : [];
}

export function isEdited({ seen }: Writing): boolean {
  return seen.some((stamp) => stamp !== OLDEST);
}

export function writtenOver(earlier: readonly Writing[], value: Written, stamp: Stamp): Writing {
  const stamps = [...earlier.flatMap(({ seen }) => seen), stamp].sort();
  return { value, seen: [...new Map(stamps.map((each) => [makerOf(each), each])).values()].sort() };
}

function contains(one: Written, other: Written): boolean {
  if (typeof other === 'string') return one.includes(other);
  const items = new Set(one);
  return other.every((item) => items.has(item));
}

function covers(one: Writing, other: Writing): boolean {
  if (!isEdited(one)) return !isEdited(other) && contains(one.value, other.value);
  return other.seen.every((stamp) => one.seen.some((own) => makerOf(own) === makerOf(stamp) && own >= stamp));
}

export function mergeWritings(writings: readonly Writing[]): Writing[] {
  return uncovered(writings.toSorted(compareJson), covers);
}

/** What people read: notes one below another, and lists as one list. */
export function joinWritings(writings: readonly Writing[]): Written {
  const values = uncovered(
    writings.map(({ value }) => value),
    contains,
  );
  const [first = ''] = values;
  if (values.length <= 1) return first;
  return typeof first === 'string' ? values.join('\n') : [...new Set(values.flat())];
}
