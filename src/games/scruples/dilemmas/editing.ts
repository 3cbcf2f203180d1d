import { ok, type Problem, problem, type Result } from '../../../engine/result';
import { nameKey } from '../../../engine/text';
import { PACK_LIMITS, readDilemmas } from './pack';

/** The pack with what was typed added at its end, one dilemma a line. Those that it already has are left out. */
export function addDilemmas(pack: readonly string[], typed: string): Result<string[], Problem> {
  const read = readDilemmas(typed);
  if (!read.ok) return read.reason === 'empty' ? problem('empty', 'Write a dilemma first.') : read;
  const known = new Set(pack.map(nameKey));
  const fresh = read.value.filter((dilemma) => !known.has(nameKey(dilemma)));
  if (fresh.length === 0) return problem('repeat', 'That is already in this pack.');
  if (pack.length + fresh.length <= PACK_LIMITS.dilemmas) return ok([...pack, ...fresh]);
  const limit = PACK_LIMITS.dilemmas.toLocaleString('en-GB');
  return problem('too-many', `A pack holds up to ${limit} dilemmas. Start another for these.`);
}

/** The pack with one dilemma reworded in its place. Line breaks in it become spaces. */
export function rewordDilemma(pack: readonly string[], old: string, typed: string): Result<string[], Problem> {
  const others = pack.filter((dilemma) => dilemma !== old);
  // The mark keeps one that the dilemma itself begins with.
  const added = addDilemmas(others, `- ${typed.replaceAll('\n', ' ')}`);
  if (!added.ok || !pack.includes(old)) return added;
  return ok(others.toSpliced(pack.indexOf(old), 0, ...added.value.slice(-1)));
}
