import * as v from 'valibot';
import type { Backup } from '../../../interchange/backup/format';
import { editedResult, shownResult } from '../../../records/edited-match';
import { awaitsChoice } from '../../../records/edits';
import { edited, mergeFields } from '../../../records/fields';
import { historyOf } from '../../../records/history';
import { changedMatch } from '../../../records/match-edits';
import { mergeMatch, versionsOf } from '../../../records/merge';
import { mergeLists } from '../../../records/merge-rows';
import { sameJson } from '../../../records/order';
import { type Identify, identify } from '../../../records/people';
import { PlayerSchema, ROW_SCHEMAS, type Rows, type SmallTable, type StoredMatch } from '../../../records/schemas';
import { isNewer, type UncheckedMatch, type UncheckedRow, validParts } from '../../../records/unchecked';
import { readMatches } from '../../../storage/everything';
import type { Store } from '../../../storage/store';
import { countDamage } from '../backup/damage';
import { forEachInSlices } from '../long-jobs';
import { format1Match, format1Repeats, format1Row } from './format-1';
import { type Choices, type Counts, type ImportPlan, noCounts } from './import-plan';
import { type Phone, sameScores } from './phone';
import { restorePeople } from './restore-people';

interface Restore {
  readonly phone: Phone;
  readonly backup: Backup;
  readonly choices: Choices;
  readonly counts: Counts;
}

/** A match that the backup changes. */
interface Change {
  readonly incoming: UncheckedMatch;
  /** As it would be stored, without its log. */
  readonly merged: StoredMatch;
  /** Null for one that nobody will see, as it stays deleted. */
  readonly count: 'added' | 'updated' | 'diverged' | 'removed' | null;
}

/** Tries the merge out, to say what it would do and to leave out what would change nothing. */
export async function planRestore(store: Store, phone: Phone, backup: Backup, choices: Choices): Promise<ImportPlan> {
  const counts = noCounts();
  const restore = { phone, backup, choices, counts };
  const { mappings, players, withGuests } = restorePeople(phone, backup, choices);
  const personOf = identify(mergeLists(phone.players, players, mergeFields));

  const changes: Change[] = [];
  const shared = new Map<string, UncheckedMatch>();
  const withRepeats = format1Repeats(phone, backup);
  const add = (match: UncheckedMatch): void => {
    const incoming = withGuests(withRepeats(match));
    const merged = validParts(incoming);
    changes.push({ incoming, merged, count: merged.edits?.deleted ? null : 'added' });
  };
  // Lines that have lost their match are found on the phone only when its logs are read.
  const mayBeShared = ({ id, record, result }: UncheckedMatch): boolean => phone.matches.has(id) || !(record || result);
  await forEachInSlices(backup.matches, (match) => (mayBeShared(match) ? shared.set(match.id, match) : add(match)));
  for await (const batch of shared.size > 0 ? readMatches(store, 'with-logs') : []) {
    await forEachInSlices(batch, (stored) => {
      const match = shared.get(stored.id);
      if (match) changes.push(...changeTo(restore, stored, match, personOf));
      shared.delete(stored.id);
    });
  }
  for (const match of shared.values()) add(match);

  const twins = markTwins(phone, changes, personOf);
  const seen = changes.filter(({ merged, count }) => count && !twins.added.has(merged.id));
  for (const { count } of seen) if (count) counts[count]++;
  const records = {
    players: changedRows(restore, 'players', [
      ...players,
      ...backup.players.filter((row): boolean => !v.is(PlayerSchema, row)),
    ]),
    nights: changedRows(restore, 'nights', backup.nights),
    packs: changedRows(restore, 'packs', backup.packs),
    titles: changedRows(restore, 'titles', backup.titles),
    groups: changedRows(restore, 'groups', backup.groups),
    // These are choices of the phone's own, so it takes only those that it lacks.
    memos: backup.memos.filter(({ id }) => !phone.tables.memos.some((memo) => memo.id === id)),
    matches: withMarks(changes, twins.marks),
  };
  return {
    records,
    isRestore: true,
    counts: {
      ...counts,
      duplicates: counts.duplicates + twins.added.size,
      twins: twins.added.size,
      players: mappings.filter(({ identity }) => identity.kind === 'new').length,
      nights: records.nights.length,
      packs: records.packs.filter(({ deleted }) => !deleted).length,
      memos: records.memos.length,
    },
    changes: seen.filter(({ count }) => count !== 'removed').map(({ merged }) => shownResult(merged, personOf) ?? null),
    stored: phone.matches.size,
    mappings,
    undecidedGames: [],
    changed: null,
    damaged: await countDamage(backup),
    seatedTwice: 0,
  };
}

function changeTo(
  { phone, backup, choices, counts }: Restore,
  stored: UncheckedMatch,
  match: UncheckedMatch,
  personOf: Identify,
): Change[] {
  const [before, file] = [validParts(stored), validParts(match)];
  const { id } = before;
  let incoming = backup.format === 1 ? format1Match(file, stored) : file;
  if (isNewer(stored) || isNewer(match)) incoming = { id };
  const { edits } = mergeMatch({ id, edits: before.edits }, { id, edits: incoming.edits });
  if (edits?.deleted && !file.edits?.deleted) {
    counts.deleted++;
    if (choices.bringBack)
      incoming = { ...incoming, edits: changedMatch(edits, { deleted: undefined }, phone.stamper) };
  }

  const whole = mergeMatch(before, incoming);
  const merged = { ...whole, lines: undefined, others: undefined };
  const [wasThere, isThere] = [!before.edits?.deleted, !merged.edits?.deleted];
  if (sameJson(whole, before)) {
    if (isThere) counts.duplicates++;
    if (
      isThere &&
      !file.record &&
      file.result &&
      !sameScores(shownResult(file, personOf), shownResult(merged, personOf))
    )
      counts.disputed++;
    return [];
  }
  if (!wasThere || !isThere) return [{ incoming, merged, count: isThere ? 'added' : wasThere ? 'removed' : null }];
  const diverged = versionsOf(whole).length > versionsOf(before).length && awaitsChoice(whole);
  return [{ incoming, merged, count: diverged ? 'diverged' : 'updated' }];
}

/** The file's rows that the phone lacks, or that would change the phone's. */
function changedRows<Table extends SmallTable>(
  { phone, backup, choices, counts }: Restore,
  table: Table,
  rows: readonly UncheckedRow[],
): UncheckedRow[] {
  const isValid = (row: unknown): row is Rows[Table] => v.is(ROW_SCHEMAS[table], row);
  const own = new Map(phone.tables[table].map((row) => [row.id, row]));
  return rows.flatMap((fileRow): UncheckedRow[] => {
    const stored = own.get(fileRow.id);
    if (!isValid(stored)) return !stored || isValid(fileRow) ? [fileRow] : [];
    const row = backup.format === 1 ? format1Row(table, fileRow, stored) : fileRow;
    if (!isValid(row)) return [];
    const merged = mergeFields<Rows[Table]>(stored, row);
    if (merged.deleted && !fileRow.deleted) {
      if (table === 'packs') counts.deletedPacks++;
      if (choices.bringBack) return [edited<Rows[Table]>(merged, { ...merged, deleted: undefined }, phone.stamper)];
    }
    return sameJson(merged, stored) ? [] : [merged];
  });
}

/** Finds the added matches that the phone has under other ids. Marking them keeps them one if either is corrected. */
function markTwins(
  phone: Phone,
  changes: readonly Change[],
  personOf: Identify,
): { added: Set<string>; marks: StoredMatch[] } {
  const found = { added: new Set<string>(), marks: [] as StoredMatch[] };
  if (phone.matches.size === 0) return found;
  const nights = new Set(changes.map(({ merged }) => editedResult(merged)?.night));
  const matches = new Map([...phone.matches].filter(([, match]) => nights.has(editedResult(match)?.night)));
  for (const { merged } of changes) matches.set(merged.id, merged);
  for (const { id: counted, twins = [] } of historyOf(matches.values(), personOf)) {
    const ids = [counted, ...twins.map(({ id }) => id)];
    const added = ids.filter((id) => !phone.matches.has(id));
    if (added.length === 0 || added.length === ids.length) continue;
    for (const id of added) found.added.add(id);
    for (const { id } of twins)
      found.marks.push({
        id,
        edits: changedMatch(matches.get(id)?.edits ?? { id }, { twinOf: counted }, phone.stamper),
      });
  }
  return found;
}

function withMarks(changes: readonly Change[], marks: readonly StoredMatch[]): UncheckedMatch[] {
  const matches = new Map(changes.map(({ incoming }) => [incoming.id, incoming]));
  for (const mark of marks) matches.set(mark.id, { ...matches.get(mark.id), ...mark });
  return [...matches.values()];
}
