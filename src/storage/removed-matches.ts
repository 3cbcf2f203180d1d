import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { shownResult } from '../records/edited-match';
import { isInGroup } from '../records/groups';
import { changedMatch } from '../records/match-edits';
import { type ResultRecord, validRows } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { liveQuery, whileWatched } from './live-query';
import { readParts } from './read-matches';
import type { Store } from './store';
import { write } from './write';

const RemovalSchema = v.object({ match: v.string(), from: v.string(), at: v.number() });

/** A match that another phone deleted, or moved to another group. */
export interface RemovedMatch {
  readonly result: ResultRecord;
  readonly how: 'deleted' | 'moved';
  /** The owner of the phone that brought the news, which need not be the one that removed it. Empty if unknown. */
  readonly from: string;
  /** When this phone heard of it. */
  readonly at: number;
}

const prefixOf = (group: string): string => `${group}/removed/`;

export async function noteRemovals({ internals }: Store, group: string, ids: string[], from: string): Promise<void> {
  if (ids.length === 0) return;
  const at = internals.now();
  await internals.db.groupNotes().bulkPut(ids.map((match) => ({ id: prefixOf(group) + match, match, from, at })));
  internals.announce({ tables: ['phone'], matches: [] });
}

/** The matches that other phones took out of a group and nobody has brought back, the latest first. */
export function followRemovedMatches({ internals, players }: Store, group: string): ReadonlySignal<RemovedMatch[]> {
  const { db } = internals;
  async function read() {
    const notes = validRows(RemovalSchema, await db.groupNotes().where('id').startsWith(prefixOf(group)).toArray());
    const ids = notes.map(({ match }) => match);
    const matches = (await readParts(db, ids, ['result', 'edits'])).map(validParts);
    return notes.map((note, index) => ({ ...note, match: matches[index] ?? { id: note.match } }));
  }
  const watched = whileWatched(liveQuery(internals, { tables: ['phone', 'edits'], read }));
  return computed(() =>
    (watched.value.answer.value ?? [])
      .flatMap(({ match, from, at }): RemovedMatch[] => {
        const result = shownResult(match, players.identify.value);
        const how = isInGroup(match, group) ? match.edits?.deleted && 'deleted' : 'moved';
        return result && how ? [{ result, how, from, at }] : [];
      })
      .sort((one, other) => other.at - one.at),
  );
}

/** Puts removed matches back, on every phone of the group. */
export async function bringBack({ internals }: Store, group: string, ids: string[]): Promise<void> {
  const { db, stamper, open } = internals;
  const change = { deleted: undefined, groups: [{ id: group, included: true }] };
  await open();
  const stored = (await readParts(db, ids, ['edits'])).map(validParts);
  const matches = stored.map(({ id, edits = { id } }) => ({ id, edits: changedMatch(edits, change, stamper) }));
  await write(internals, { matches });
  await db.groupNotes().bulkDelete(ids.map((id) => prefixOf(group) + id));
}
