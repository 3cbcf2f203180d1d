import { computed, type ReadonlySignal } from '@preact/signals';
import { editedSitters } from '../records/edited-match';
import { mergeEdits } from '../records/merge-rows';
import type { Bookmark, MatchRecord, StoredMatch } from '../records/schemas';
import { validParts } from '../records/unchecked';
import type { Connection } from './connection';
import { liveQuery } from './live-query';
import { readParts } from './read-matches';

export interface OpenMatch {
  readonly bookmark: Bookmark;
  /** Missing where the record is damaged; opening the match then says so. */
  readonly record: MatchRecord | undefined;
}

/** The matches still being played, the latest first. */
export function followOpenMatches(
  connection: Connection,
  unsaved: ReadonlySignal<ReadonlyMap<string, StoredMatch>>,
): { readonly rows: ReadonlySignal<readonly OpenMatch[]>; readonly ready: Promise<void> } {
  const { db } = connection;
  const stored = liveQuery<readonly StoredMatch[]>(connection, {
    tables: ['bookmarks', 'matches', 'edits'],
    read: () =>
      db.transaction('r', ['bookmarks', 'matches', 'edits'], async () => {
        const ids = (await db.rows('bookmarks').toCollection().primaryKeys()).map(String);
        return (await readParts(db, ids, ['bookmark', 'record', 'edits'])).map(validParts);
      }),
    update: (open, { matches = [] }) => replaced(open, matches).filter(({ bookmark }) => bookmark),
  });
  const rows = computed(() =>
    replaced(stored.answer.value ?? [], unsaved.value.values())
      .flatMap(({ bookmark, record, edits }) =>
        bookmark && !edits?.deleted
          ? [{ bookmark, record: record && { ...record, sitters: editedSitters(record.sitters, edits) } }]
          : [],
      )
      .sort((one, other) => other.bookmark.at - one.bookmark.at),
  );
  return { rows, ready: stored.start() };
}

/** `newer` takes the place of the stored matches of the same ids, whose edits still hold. Logs are left out. */
export function replaced(stored: readonly StoredMatch[], newer: Iterable<StoredMatch>): StoredMatch[] {
  const matches = new Map(stored.map((match) => [match.id, match]));
  for (const { id, record, bookmark, result, edits } of newer)
    matches.set(id, {
      id,
      record: bookmark && record,
      bookmark,
      result,
      edits: mergeEdits(matches.get(id)?.edits, edits),
    });
  return [...matches.values()];
}
