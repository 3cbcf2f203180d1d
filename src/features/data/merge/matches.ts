import { pushToGroup } from '../../../engine/lists';
import type { MatchEntry } from '../../../interchange/backup/format';
import { storedMatches } from '../backup/stored';
import { forEachInSlices, type Progress } from '../long-jobs';
import { continued, enriched, fingerprint, type Relation, relate, sameJson, sameScores } from './compare';
import { copyId, familyOf, isBgStatsId } from './ids';

/** What is to be written of a match. `entry.lines` holds only those from number `firstLine` on. */
export interface MatchChange {
  readonly entry: MatchEntry;
  readonly firstLine: number;
  /** The phone's copy as it was seen, without its log; none where the match is new to the phone. */
  readonly replaces?: MatchEntry;
}

interface MatchCounts {
  added: number;
  duplicates: number;
  /** On the phone, but played further or known better in the file. */
  updated: number;
  /** Went different ways; the file's copy is added beside the phone's. */
  diverged: number;
  /** Counted among the duplicates: a spreadsheet or BG Stats has other scores for them, and the phone's stay. */
  disputed: number;
}

export interface MatchPlan {
  readonly changes: readonly MatchChange[];
  readonly counts: MatchCounts;
  /** How many matches the phone has. */
  readonly stored: number;
}

interface Relative {
  readonly relation: Relation;
  readonly phone: MatchEntry;
  readonly lines: number;
}

interface Survey {
  readonly relatives: Map<MatchEntry, Relative[]>;
  /** By fingerprint, the ids of the phone's results that the file does not name. In a backup only ids count. */
  readonly strangers: Map<string, string[]>;
  stored: number;
}

/** One pass over the phone's matches, which holds on to no log. */
async function survey(incoming: readonly MatchEntry[], isBackup: boolean, progress?: Progress): Promise<Survey> {
  const families = new Map<string, MatchEntry[]>();
  await forEachInSlices(incoming, (entry) => pushToGroup(families, familyOf(entry.id), entry));
  const found: Survey = { relatives: new Map(), strangers: new Map(), stored: 0 };
  for await (const batch of storedMatches(isBackup ? 'with-logs' : 'without-logs', progress)) {
    found.stored += batch.length;
    await forEachInSlices(batch, (stored) => {
      const { lines = [], ...phone } = stored;
      const family = families.get(familyOf(phone.id)) ?? [];
      for (const entry of family)
        pushToGroup(found.relatives, entry, { relation: relate(entry, stored), phone, lines: lines.length });
      if (!isBackup && family.length === 0 && phone.result)
        pushToGroup(found.strangers, fingerprint(phone.result), phone.id);
    });
  }
  return found;
}

/** `incoming` has this phone's players in its seats already. */
export async function planMatches(
  incoming: readonly MatchEntry[],
  isBackup: boolean,
  progress?: Progress,
): Promise<MatchPlan> {
  const { relatives, strangers, stored } = await survey(incoming, isBackup, progress);
  const counts: MatchCounts = { added: 0, duplicates: 0, updated: 0, diverged: 0, disputed: 0 };
  const changes: MatchChange[] = [];
  const replaced = new Set<string>();

  const hasTwin = ({ id, result }: MatchEntry): boolean => {
    const twins = (result && strangers.size > 0 && strangers.get(fingerprint(result))) || [];
    // Two plays that BG Stats tells apart are two, however alike.
    const at = twins.findLastIndex((twin) => !isBgStatsId(twin) || !isBgStatsId(id));
    return at >= 0 && twins.splice(at, 1).length > 0;
  };
  const replace = ({ phone, lines: firstLine }: Relative, next: MatchEntry): void => {
    counts.updated++;
    replaced.add(phone.id);
    changes.push({ entry: { ...next, id: phone.id, lines: next.lines?.slice(firstLine) }, firstLine, replaces: phone });
  };

  await forEachInSlices(incoming, (entry) => {
    const family = relatives.get(entry) ?? [];
    const namesake = family.find(({ phone }) => phone.id === entry.id);
    const find = (...relations: Relation[]): Relative | undefined =>
      [namesake, ...family].find((relative) => relative && relations.includes(relative.relation));
    const [known, shorter] = [find('same', 'behind'), find('further')];
    if (!isBackup && namesake) {
      counts.duplicates++;
      if (!sameScores(entry.result, namesake.phone.result)) counts.disputed++;
    } else if (known) {
      const richer = isBackup && !replaced.has(known.phone.id) ? enriched(known.phone, entry) : known.phone;
      if (sameJson(richer, known.phone)) counts.duplicates++;
      else replace(known, richer);
    } else if (shorter && !replaced.has(shorter.phone.id)) replace(shorter, continued(entry, shorter.phone));
    else if (hasTwin(entry)) counts.duplicates++;
    else {
      counts[family.length > 0 ? 'diverged' : 'added']++;
      changes.push({ entry: namesake ? { ...entry, id: copyId(entry.id) } : entry, firstLine: 0 });
    }
  });
  return { changes, counts, stored };
}
