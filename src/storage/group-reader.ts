import { matchForGroup } from '../records/group-records';
import type { StoredMatch } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { readMatches } from './everything';
import { MATCH_TABLES, readParts, readWithLogs } from './read-matches';
import type { Store } from './store';

const SHARED_TABLES = ['matches', 'results', 'edits', 'others', 'players', 'nights', 'packs', 'titles', 'groups'];

/** With more changed matches than this, reading all in ranges is quicker than asking for each. */
const MOST_READ_BY_ID = 300;

/** A match without its log, as the group may see it. Null if it may not. */
export type ChangedMatch = readonly [id: string, match: StoredMatch | null];

/** Reads one group's matches for sync, and keeps track of which have changed, in any tab. */
export class GroupReader {
  /** Something that the group may have a share in has been written since `readChanged` began. */
  hasChanged = true;
  /** Rows may have gone without a tombstone, or nothing has been read yet. Earlier readings no longer hold. */
  mustStartOver = true;
  readonly stop: () => void;
  readonly #store: Store;
  readonly #group: string;
  #changed = new Set<string>();

  constructor(store: Store, group: string, onChange: () => void) {
    this.#store = store;
    this.#group = group;
    this.stop = store.internals.listen(({ tables, matches }) => {
      if (!tables.some((table) => SHARED_TABLES.includes(table))) return;
      for (const id of matches) this.#changed.add(id);
      if (matches.length === 0 && tables.includes('results')) this.mustStartOver = true;
      this.hasChanged = true;
      onChange();
    });
  }

  /** For after a reading that failed. */
  startOver(): void {
    [this.mustStartOver, this.hasChanged] = [true, true];
  }

  /** The matches that have changed since the last call, or all of them, a few hundred at a time. */
  async *readChanged(): AsyncGenerator<ChangedMatch[]> {
    const { db, open } = this.#store.internals;
    const ids = [...this.#changed];
    const readAll = this.mustStartOver || ids.length > MOST_READ_BY_ID;
    [this.#changed, this.mustStartOver, this.hasChanged] = [new Set(), false, false];
    await open();
    const batches = readAll
      ? readMatches(this.#store, 'without-logs')
      : [
          await db.transaction('r', MATCH_TABLES, () =>
            readParts(db, ids, ['record', 'bookmark', 'result', 'edits', 'others']),
          ),
        ];
    for await (const batch of batches)
      yield batch.map((match) => [match.id, matchForGroup(validParts(match), this.#group)]);
  }

  /** With their logs, in the order of `ids`. */
  async readWhole(ids: string[]): Promise<(StoredMatch | null)[]> {
    const matches = await readWithLogs(this.#store.internals.db, ids);
    return matches.map((match) => matchForGroup(validParts(match), this.#group));
  }
}

/** Tells this phone from the group's others. Its tabs share it. */
export async function readPhoneId({ internals }: Store): Promise<string> {
  await internals.open();
  return (await internals.db.phone.get('phone'))?.source ?? '';
}
