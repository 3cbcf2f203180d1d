import * as v from 'valibot';
import { compareJson, compareText, sameJson } from './order';
import { OLDEST, type Stamp, type Stamper, StampSchema } from './stamp';
import {
  firstWritings,
  isEdited,
  isWritten,
  joinWritings,
  mergeWritings,
  WRITTEN_FIELDS,
  type Writing,
  WritingsSchema,
  writtenOver,
} from './writings';

/** What a row holds about its edits, by field. A field that was never edited is in neither. */
export const STAMPED = {
  stamps: v.optional(v.record(v.string(), StampSchema)),
  writings: v.optional(WritingsSchema),
};

export interface Stamped {
  readonly stamps?: Readonly<Record<string, Stamp>>;
  readonly writings?: Readonly<Record<string, readonly Writing[] | undefined>>;
}

interface Field {
  readonly value: unknown;
  readonly stamp: Stamp;
  readonly writings: readonly Writing[];
}

const ABSENT: Field = { value: undefined, stamp: OLDEST, writings: [] };

function fieldsOf({ stamps = {}, writings = {}, ...values }: Stamped): Map<string, Field> {
  const fields = new Map<string, Field>();
  const update = (name: string, part: Partial<Field>): unknown =>
    fields.set(name, { ...ABSENT, ...fields.get(name), ...part });
  for (const [name, value] of Object.entries(values))
    update(name, { value, writings: WRITTEN_FIELDS.includes(name) ? firstWritings(value) : [] });
  for (const [name, stamp] of Object.entries(stamps)) update(name, { stamp });
  for (const name of WRITTEN_FIELDS) if (writings[name]) update(name, { writings: writings[name] });
  return fields;
}

/** A row of the same type as `like`, with every field worked out from that field in the two rows. */
function combine<T extends Stamped>(like: T, other: T, choose: (one: Field, other: Field, name: string) => Field): T {
  const [ours, theirs] = [fieldsOf(like), fieldsOf(other)];
  const fields = [...new Set([...ours.keys(), ...theirs.keys()])].map((name) => ({
    name,
    ...choose(ours.get(name) ?? ABSENT, theirs.get(name) ?? ABSENT, name),
  }));
  const byName = <V>(chosen: typeof fields, part: (field: Field) => V): Record<string, V> | undefined =>
    chosen.length > 0 ? Object.fromEntries(chosen.map((field) => [field.name, part(field)])) : undefined;
  const row = {
    ...like,
    ...byName(fields, ({ value }) => value),
    stamps: byName(
      fields.filter(({ stamp }) => stamp !== OLDEST),
      ({ stamp }) => stamp,
    ),
    writings: byName(
      fields.filter(({ writings }) => writings.length > 1 || writings.some(isEdited)),
      ({ writings }) => writings,
    ),
  };
  for (const [name, value] of Object.entries(row)) if (value === undefined) Reflect.deleteProperty(row, name);
  return row;
}

/** Two copies of a row as one: field by field, the later stamp wins. */
export function mergeFields<T extends Stamped>(one: T, other: T): T {
  return combine(one, other, (ours, theirs) => {
    const writings = mergeWritings([...ours.writings, ...theirs.writings]);
    if (writings.length > 0) return { value: joinWritings(writings), stamp: OLDEST, writings };
    return (compareText(ours.stamp, theirs.stamp) || compareJson(ours.value, theirs.value)) >= 0 ? ours : theirs;
  });
}

export function stampsIn({ stamps = {}, writings = {} }: Stamped): Stamp[] {
  return [
    ...Object.values(stamps),
    ...Object.values(writings).flatMap((each = []) => each.flatMap(({ seen }) => seen)),
  ];
}

/** `before` with the values of `wanted`, and a new stamp on each that differs. To undo it, edit it back. */
export function edited<T extends Stamped>(before: T, wanted: T, stamper: Stamper): T {
  for (const stamp of stampsIn(before)) stamper.hear(stamp);
  const stamp = stamper.next();
  return combine(before, wanted, (field, { value }, name) => {
    if (sameJson(field.value, value)) return field;
    if (!WRITTEN_FIELDS.includes(name)) return { value, stamp, writings: [] };
    const written = isWritten(value) ? value : '';
    return { value: written, stamp: OLDEST, writings: [writtenOver(field.writings, written, stamp)] };
  });
}
