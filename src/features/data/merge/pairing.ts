import { addToCount, pushToGroup } from '../../../engine/lists';
import { randomId } from '../../../engine/random';
import type { ShownResult } from '../../../records/history';
import { titleKey } from '../../../records/names';
import type { ResultRecord } from '../../../records/schemas';
import { twinKey } from '../../../records/twins';
import { forEachInSlices } from '../long-jobs';
import { areToldApart } from './ids';
import type { Incoming } from './incoming';

/** The match of the phone's that one of a file's is. */
export interface Pair {
  readonly id: string;
  /** By its id; as an equal result from the same file, or from elsewhere; or as a row of this file that was edited. */
  readonly by: 'id' | 'same-file' | 'twin' | 'likeness';
}

export interface Pairing {
  readonly pairs: ReadonlyMap<Incoming, Pair>;
  /** For a new result. It is a real repeat of the phone's equal ones, so it shares their sources. */
  sourcesOf(result: ResultRecord): string[];
}

const FILE_SOURCE = 'file-';

export function isFileSource(source: string): boolean {
  return source.startsWith(FILE_SOURCE);
}

/** Equal for the same people at the same game on the same night. */
function tableKey({ night, title, seats }: ResultRecord): string {
  return `${night} ${titleKey(title)} ${seats.map(({ player }) => player).sort()}`;
}

/** What an edited row may still have in common with its match, the surest first. */
const LIKENESSES: readonly ((result: ResultRecord) => string)[] = [
  tableKey,
  (result) => `${result.night} ${titleKey(result.title)} ${result.seats.map(({ score }) => score).sort()}`,
  (result) => twinKey({ ...result, night: '' }),
  (result) => twinKey({ ...result, title: '' }),
  (result) => `${result.night} ${titleKey(result.title)}`,
];

/**
 * Pairs a file's matches, one to one, with those of the group's `history`. `isStored` knows the group's ids, also those
 * of deleted matches and of twins that do not count.
 */
export async function pairWithPhone(
  incoming: readonly Incoming[],
  history: readonly ShownResult[],
  isStored: (id: string) => boolean,
): Promise<Pairing> {
  const counted = new Map<string, ShownResult>();
  const byKey = new Map<string, ShownResult[]>();
  const keys = new Map<ResultRecord, string>();
  await forEachInSlices(history, (shown) => {
    for (const { id } of [shown, ...(shown.twins ?? [])]) counted.set(id, shown);
    const key = twinKey(shown);
    keys.set(shown, key);
    pushToGroup(byKey, key, shown);
  });
  const keyOf = (result: ResultRecord): string => (history.length > 0 ? twinKey(result) : '');

  const pairs = new Map<Incoming, Pair>();
  const taken = new Set<ShownResult | undefined>();
  const pairRest = (find: (each: Incoming) => Pair | undefined): Promise<void> =>
    forEachInSlices(incoming, (each) => {
      const pair = pairs.has(each) ? undefined : find(each);
      if (!pair) return;
      pairs.set(each, pair);
      taken.add(counted.get(pair.id));
    });
  const byId = ({ result: { id } }: Incoming): Pair | undefined => (isStored(id) ? { id, by: 'id' } : undefined);
  // An id that was made from a row's text may have gone to a match that an edited row has changed since.
  await pairRest((each) => {
    const shown = counted.get(each.result.id);
    return each.lasting || !shown || keys.get(shown) === keyOf(each.result) ? byId(each) : undefined;
  });
  const free = new Map([...byKey].map(([key, equal]) => [key, equal.filter((shown) => !taken.has(shown)).reverse()]));
  await pairRest(({ result }) => {
    const equal = free.get(keyOf(result)) ?? [];
    const at = equal.findLastIndex(({ id }) => !areToldApart(id, result.id));
    const [twin] = at < 0 ? [] : equal.splice(at, 1);
    return twin && { id: twin.id, by: 'twin' };
  });
  await pairRest((each) => (taken.has(counted.get(each.result.id)) ? undefined : byId(each)));

  const edited = incoming.filter((each) => !pairs.has(each) && !each.lasting);
  const missing = history.filter((shown) => !taken.has(shown) && !shown.logLength);
  const alike = await pairByLikeness(edited, missing);
  const earlier = earlierSources(history, pairs, alike, counted);
  const cameFromFile = (shown?: ShownResult): boolean => shown?.sources?.some((source) => earlier.has(source)) ?? false;
  for (const [each, { id, by }] of pairs)
    if (by === 'twin' && cameFromFile(counted.get(id))) pairs.set(each, { id, by: 'same-file' });
  for (const [each, shown] of alike) if (cameFromFile(shown)) pairs.set(each, { id: shown.id, by: 'likeness' });

  const source = [...earlier].find(isFileSource) ?? FILE_SOURCE + randomId().slice(0, 8);
  const equalSources = new Map(
    [...byKey].map(([key, equal]) => [
      key,
      new Set(equal.flatMap((shown) => [shown, ...(shown.twins ?? [])]).flatMap(({ sources = [] }) => sources)),
    ]),
  );
  return { pairs, sourcesOf: (result) => [...new Set([source, ...(equalSources.get(keyOf(result)) ?? [])])].sort() };
}

async function pairByLikeness(
  edited: readonly Incoming[],
  missing: readonly ShownResult[],
): Promise<Map<Incoming, ShownResult>> {
  const pairs = new Map<Incoming, ShownResult>();
  const left = new Set(missing);
  for (const likeness of LIKENESSES) {
    if (left.size === 0 || pairs.size === edited.length) break;
    const byLikeness = new Map<string, ShownResult[]>();
    await forEachInSlices([...left].reverse(), (shown) => pushToGroup(byLikeness, likeness(shown), shown));
    await forEachInSlices(edited, (each) => {
      const shown = pairs.has(each) ? undefined : byLikeness.get(likeness(each.result))?.pop();
      if (!shown) return;
      pairs.set(each, shown);
      left.delete(shown);
    });
  }
  return pairs;
}

/** The same match but for one seat's score. */
function differsInOneScore(one: ResultRecord, other: ResultRecord): boolean {
  const same = one.seats.filter(
    ({ player, score }) => score !== null && other.seats.some((seat) => seat.player === player && seat.score === score),
  );
  return tableKey(one) === tableKey(other) && same.length > 0 && same.length === one.seats.length - 1;
}

/** The sources that were this file at an earlier time: it still has at least half of their matches. */
function earlierSources(
  history: readonly ShownResult[],
  pairs: ReadonlyMap<Incoming, Pair>,
  alike: ReadonlyMap<Incoming, ShownResult>,
  counted: ReadonlyMap<string, ShownResult>,
): Set<string> {
  const [sizes, kept] = [new Map<string, number>(), new Map<string, number>()];
  for (const { sources = [] } of history) for (const source of sources) addToCount(sizes, source);
  // What format 1 imported has the phone's own source, so only ids tell that it came from a file.
  for (const { id, by } of pairs.values())
    for (const source of counted.get(id)?.sources ?? [])
      if (by === 'id' || isFileSource(source)) addToCount(kept, source);
  for (const [{ result }, shown] of alike)
    for (const source of differsInOneScore(result, shown) ? (shown.sources ?? []) : [])
      if (isFileSource(source)) addToCount(kept, source);
  return new Set(
    [...kept].filter(([source, count]) => count * 2 >= (sizes.get(source) ?? 0)).map(([source]) => source),
  );
}
