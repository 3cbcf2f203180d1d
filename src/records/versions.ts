import { compareJson, compareText, sameJson, uncovered } from './order';
import type { LogEnd, MatchEdits, MatchVersion } from './schemas';
import { OLDEST, type Stamp } from './stamp';

export function hasLog({ record, lines }: MatchVersion): boolean {
  return record !== undefined || lines !== undefined;
}

export function stampOf({ result, bookmark }: MatchVersion): Stamp {
  return (result ?? bookmark)?.stamp ?? OLDEST;
}

export function endOf({ lines = [] }: MatchVersion): LogEnd {
  return { length: lines.length, line: lines.at(-1) ?? null };
}

/** Whether this is the log that ended there, or has gone on from it. */
export function continues({ lines = [] }: MatchVersion, { length, line }: LogEnd): boolean {
  return sameJson(lines[length - 1], line);
}

/** How many lines of the log it holds or, for a result alone, sums up. */
function lengthOf(version: MatchVersion): number | undefined {
  return hasLog(version) ? (version.lines?.length ?? 0) : version.result?.logLength;
}

/** Whether `one` has come at least as far as `other`, by the same way. */
export function covers(one: MatchVersion, other: MatchVersion): boolean {
  const [ours, theirs] = [lengthOf(one), lengthOf(other)];
  if (ours === undefined || theirs === undefined) return ours === theirs;
  if (ours < theirs || (hasLog(other) && !hasLog(one))) return false;
  return (other.lines ?? []).every((line, number) => sameJson(line, one.lines?.[number]));
}

/** Sorts the later save first. Lines and sources are left out of the tie-break, as they merge by rules of their own. */
function latestFirst(one: MatchVersion, other: MatchVersion): number {
  const rest = ({ record, bookmark, result, facts }: MatchVersion): unknown => [
    record,
    bookmark,
    { ...result, sources: undefined },
    facts,
  ];
  return compareText(stampOf(other), stampOf(one)) || compareJson(rest(other), rest(one));
}

function withSourcesOf(version: MatchVersion, all: readonly MatchVersion[]): MatchVersion {
  const { result } = version;
  if (!result) return version;
  const equals = all.filter((other) => other === version || (covers(other, version) && covers(version, other)));
  const sources = [...new Set(equals.flatMap((other) => other.result?.sources ?? []))].sort();
  return sources.length > 0 ? { ...version, result: { ...result, sources } } : version;
}

/** The versions that none of the others has gone beyond, with the one that counts first. */
export function mergeVersions(versions: readonly MatchVersion[], edits: MatchEdits | undefined): MatchVersion[] {
  const merits = [
    (version: MatchVersion) => Number(Boolean(edits?.chosen && continues(version, edits.chosen))),
    ({ result }: MatchVersion) => Number(result !== undefined),
    // A log that has lost a line cannot be opened.
    ({ lines }: MatchVersion) => Number(!lines?.includes(null)),
    (version: MatchVersion) => lengthOf(version) ?? -1,
  ];
  const bestFirst = (one: MatchVersion, other: MatchVersion): number =>
    merits.reduce((order, merit) => order || merit(other) - merit(one), 0) ||
    latestFirst(one, other) ||
    compareJson(other.lines, one.lines);
  return uncovered(versions.toSorted(latestFirst), covers)
    .map((version) => withSourcesOf(version, versions))
    .sort(bestFirst);
}
