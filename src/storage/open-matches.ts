import { computed } from '@preact/signals';
import { type Bookmark, BookmarkSchema, type MatchRecord, MatchSchema, validRows } from '../records/schemas';
import { db } from './database';
import { liveRows } from './live';
import { unsavedMatches } from './matches';

export interface OpenMatch {
  readonly bookmark: Bookmark;
  /** Missing where the record is damaged; opening the match then says so. */
  readonly record: MatchRecord | undefined;
}

async function readOpenMatches(): Promise<OpenMatch[]> {
  const bookmarks = validRows(BookmarkSchema, await db.bookmarks.toArray());
  const records = validRows(MatchSchema, await db.matches.bulkGet(bookmarks.map(({ id }) => id)));
  return bookmarks.map((bookmark) => ({ bookmark, record: records.find(({ id }) => id === bookmark.id) }));
}

const stored = liveRows(readOpenMatches);

export const openMatchesReady = stored.ready;

/** The matches still being played, the latest first. */
export const openMatches = computed((): OpenMatch[] => {
  const unsaved = unsavedMatches.value;
  const ahead = [...unsaved.values()].flatMap(({ bookmark, record }) => (bookmark ? [{ bookmark, record }] : []));
  const others = stored.rows.value.filter(({ bookmark }) => !unsaved.has(bookmark.id));
  return [...ahead, ...others].sort((one, other) => other.bookmark.at - one.bookmark.at);
});
