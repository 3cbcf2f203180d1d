import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import type { Row } from '../../../interchange/backup/format';
import { NightSchema, PackSchema, validRows } from '../../../records/schemas';
import { copyId, familyOf } from './ids';
import { bothNotes } from './notes';

/** The file's rows whose ids the phone lacks. */
export function absentRows(file: readonly Row[], phone: readonly Row[]): Row[] {
  const taken = new Set(phone.map(({ id }) => id));
  return file.filter(({ id }) => !taken.has(id));
}

/** A night keeps the phone's name, if it has one, and both notes. */
export function mergeNights(file: readonly Row[], phone: readonly Row[]): Row[] {
  const own = new Map(validRows(NightSchema, phone).map((night) => [night.id, night]));
  const changed = validRows(NightSchema, file).flatMap(({ id, name, note }) => {
    const ours = own.get(id);
    if (!ours) return [];
    const merged = { id, name: ours.name || name, note: bothNotes(ours.note, note) };
    return merged.name === ours.name && merged.note === ours.note ? [] : [merged];
  });
  return [...absentRows(file, phone), ...changed];
}

/** A pack that only grew replaces the shorter one. One that was edited in both places is kept twice. */
export function mergePacks(file: readonly Row[], phone: readonly Row[]): Row[] {
  const own = validRows(PackSchema, phone);
  const holds = (pack: { dilemmas: string[] }, other: { dilemmas: string[] }): boolean => {
    const dilemmas = new Set(pack.dilemmas);
    return other.dilemmas.every((dilemma) => dilemmas.has(dilemma));
  };
  return file.flatMap((pack): Row[] => {
    const absent = absentRows([pack], phone);
    if (!v.is(PackSchema, pack)) return absent;
    const family = own.filter(({ id }) => familyOf(id) === familyOf(pack.id));
    if (family.some((ours) => holds(ours, pack))) return [];
    const outgrown = family.some((ours) => ours.id === pack.id && ours.updatedAt < pack.updatedAt && holds(pack, ours));
    return outgrown || absent.length > 0
      ? [pack]
      : [{ ...pack, id: copyId(pack.id), name: t`${{ name: pack.name }} (from backup)` }];
  });
}

/** The phone's own choices stay. Those it lacks are taken, with any player in them changed to the phone's. */
export function mergeMemos(file: readonly Row[], phone: readonly Row[], playerId: (id: string) => string): Row[] {
  return absentRows(file, phone).map((memo) => ({
    ...memo,
    value: JSON.parse(JSON.stringify(memo.value ?? null), (_, value: unknown) =>
      typeof value === 'string' ? playerId(value) : value,
    ),
  }));
}
