import { ok, type Result } from '../../../engine/result';
import { nameKey } from '../../../engine/text';
import { readDilemmas } from './pack';
import { PACK_LIMITS, type PackRefusal } from './pack-refusals';

export type EditRefusal =
  | PackRefusal
  | { readonly reason: 'empty'; readonly cause: 'nothing-typed' }
  | { readonly reason: 'repeat'; readonly cause: 'already-in-pack' }
  | { readonly reason: 'too-many'; readonly cause: 'pack-full' };

/**
 * People press Enter in the middle of a dilemma, and they also paste lists. So a line runs on into the next unless it
 * ends in a question mark, an empty line follows, or the next line starts a list item.
 */
export function readTyped(typed: string): ReturnType<typeof readDilemmas> {
  return readDilemmas(typed.replace(/(?<=[^\s?？؟])(?<!\?")[^\S\n]*\n(?![^\S\n]*(?:\n|[-*•] |\(?\d+[.)] ))/g, ' '));
}

/** The pack with what was typed added at its end. Those that it already has are left out. */
export function addDilemmas(pack: readonly string[], typed: string): Result<string[], EditRefusal> {
  const read = readTyped(typed);
  if (!read.ok) return read.reason === 'empty' ? { ok: false, reason: 'empty', cause: 'nothing-typed' } : read;
  const known = new Set(pack.map(nameKey));
  const fresh = read.value.filter((dilemma) => !known.has(nameKey(dilemma)));
  if (fresh.length === 0) return { ok: false, reason: 'repeat', cause: 'already-in-pack' };
  if (pack.length + fresh.length > PACK_LIMITS.dilemmas) return { ok: false, reason: 'too-many', cause: 'pack-full' };
  return ok([...pack, ...fresh]);
}

/** The pack with one dilemma reworded in its place. Line breaks in it become spaces. */
export function rewordDilemma(pack: readonly string[], old: string, typed: string): Result<string[], EditRefusal> {
  const others = pack.filter((dilemma) => dilemma !== old);
  // The reader removes one list mark. Adding one here keeps any that the dilemma itself begins with.
  const added = addDilemmas(others, `- ${typed.replaceAll('\n', ' ')}`);
  if (!added.ok || !pack.includes(old)) return added;
  return ok(others.toSpliced(pack.indexOf(old), 0, ...added.value.slice(-1)));
}
