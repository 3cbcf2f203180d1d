import { editedResult } from '../records/edited-match';
import { rowsUsedBy } from '../records/group-records';
import { isInGroup, nightsOfGroup, storedNights } from '../records/groups';
import { historyOf } from '../records/history';
import { changedMatch } from '../records/match-edits';
import { identify } from '../records/people';
import { type MatchEdits, MatchEditsSchema, type StoredMatch, validRows } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { type Database, PART_TABLES, type PhoneRow } from './database';
import type { Undo } from './edits';
import { purge, readMatches } from './everything';
import { readNights, readParts } from './read-matches';
import type { Store } from './store';
import { write } from './write';

/** The edits of every match that is in a group or was moved out of it. */
async function readGroupEdits(db: Database, group: string): Promise<MatchEdits[]> {
  const rows = validRows(MatchEditsSchema, await db.rows('edits').toArray());
  return rows.filter(({ groups }) => groups?.some(({ id }) => id === group));
}

async function move({ internals }: Store, ids: string[], from: string, to: string): Promise<void> {
  const groups = [
    { id: from, included: undefined },
    { id: to, included: true },
  ];
  const stored = (await readParts(internals.db, ids, ['edits'])).map(validParts);
  const matches = stored.map(({ id, edits = { id } }) => ({
    id,
    edits: changedMatch(edits, { groups }, internals.stamper),
  }));
  await write(internals, { matches });
}

/**
 * Moves matches, with their twins, from the current group to another. The old group's phones list them as removed, and
 * do not learn where they went. The names and notes of their nights stay behind.
 */
export async function moveMatches(store: Store, ids: readonly string[], to: string): Promise<Undo> {
  const { db, open } = store.internals;
  const from = store.groups.currentId.peek();
  await Promise.all([store.flush(), open()]);
  const chosen = (await readParts(db, [...ids], ['result', 'edits'])).map(validParts);
  const nights = await readNights(db, [...new Set(chosen.flatMap((match) => editedResult(match)?.night ?? []))]);
  const wanted = new Set(ids);
  const twins = historyOf(
    nights.filter((match) => isInGroup(match, from)),
    store.players.identify.peek(),
  ).flatMap(({ id, twins = [] }) => (wanted.has(id) ? twins.map((twin) => twin.id) : []));
  const moved = from === to ? [] : [...new Set([...ids, ...twins])];
  await move(store, moved, from, to);
  return () => move(store, moved, to, from);
}

/**
 * Makes the whole history of `from`, with its nights' names and notes, part of `into`, and takes `from` off this phone.
 * The other phones of `from` keep theirs.
 */
export async function mergeGroups(store: Store, from: string, into: string): Promise<void> {
  const { db, caches, stamper, open } = store.internals;
  if (from === into) return;
  await Promise.all([store.flush(), open()]);
  const groups = [{ id: into, included: true }];
  const matches = (await readGroupEdits(db, from))
    .filter((edits) => isInGroup({ edits }, from))
    .map((edits) => ({ id: edits.id, edits: changedMatch(edits, { groups }, stamper) }));
  const nights = storedNights(nightsOfGroup(caches.nights.all.peek(), from), into);
  await write(store.internals, { matches, nights }, { phone: (row) => ({ ...row, group: into }) });
  await eraseGroup(store, from);
}

/** The rows of the people who played in `gone` and in none of `kept`. */
function playersOnlyIn({ internals }: Store, gone: readonly StoredMatch[], kept: readonly StoredMatch[]): string[] {
  const players = internals.caches.players.all.peek();
  const personOf = identify(players);
  const peopleIn = (matches: readonly StoredMatch[]) =>
    new Set(matches.flatMap((match) => rowsUsedBy(match).players).map(personOf));
  const [leaving, staying] = [peopleIn(gone), peopleIn(kept)];
  return players.map(({ id }) => id).filter((id) => leaving.has(personOf(id)) && !staying.has(personOf(id)));
}

/**
 * Takes a group off this phone: its key, matches and nights, and the players who played nowhere else. It leaves no
 * tombstone, so nothing is deleted on other phones.
 */
export async function eraseGroup(store: Store, group: string): Promise<void> {
  await store.flush();
  // The key goes first, so that nothing arrives while the rest is listed.
  await write(store.internals, {}, { phone: (row) => withoutMembership(row, group) });
  const all: StoredMatch[] = [];
  for await (const batch of readMatches(store, 'without-logs')) all.push(...batch.map(validParts));
  const concerned = all.filter(({ edits }) => edits?.groups?.some(({ id }) => id === group));
  const gone = new Set(
    concerned.filter(({ edits }) => !edits?.groups?.some(({ id, included }) => id !== group && included)),
  );
  const players = playersOnlyIn(
    store,
    [...gone],
    all.filter((match) => !gone.has(match)),
  );
  const ids = [...gone].map(({ id }) => id);
  const elsewhere = concerned.filter((match) => !gone.has(match)).map(({ id }) => id);
  await purge(store, async (db) => {
    for (const table of Object.values(PART_TABLES)) await db.rows(table).bulkDelete(ids);
    await Promise.all([...gone].flatMap(({ id, record }) => (record ? [db.linesOf(id).delete()] : [])));
    const edits = validRows(MatchEditsSchema, await db.rows('edits').bulkGet(elsewhere));
    await db
      .rows('edits')
      .bulkPut(edits.map((row) => ({ ...row, groups: row.groups?.filter(({ id }) => id !== group) })));
    await db.rows('players').bulkDelete(players);
    await db
      .rows('nights')
      .filter(({ id }) => String(id).endsWith(`@${group}`))
      .delete();
    await db.rows('groups').delete(group);
    await db.groupNotes().where('id').startsWith(`${group}/`).delete();
    await chooseOtherGroup(db, group);
  });
}

function withoutMembership(phone: PhoneRow, group: string): PhoneRow {
  const { [group]: _, ...memberships } = phone.memberships ?? {};
  return { ...phone, memberships };
}

async function chooseOtherGroup(db: Database, group: string): Promise<void> {
  const phone = await db.phone.get('phone');
  if (!phone) return;
  const [next] = (await db.rows('groups').limit(1).primaryKeys()).map(String);
  await db.phone.put({
    ...phone,
    group: phone.group === group ? next : phone.group,
    firstGroup: next && phone.firstGroup,
  });
}
