import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { NightRecord, Pack, Rows, SmallTable, StoredMatch } from '../records/schemas';
import { type CachedTable, cachedTable, cacheTable, type TableCache } from './cached-table';
import { type Connection, connect } from './connection';
import { currentNights, type Groups, groupsOf } from './groups';
import { type Memos, memosOf } from './memos';
import { followOpenMatches, type OpenMatch } from './open-matches';
import { type Players, playersOf } from './players';
import { createWriteQueue, type SaveTrouble, type WriteQueue } from './write-queue';

/** Everything that this phone keeps. `app/` makes one and hands it on. */
export interface Store {
  /** Settles once the small tables and the open matches have been read, or could not be. */
  readonly ready: Promise<unknown>;
  readonly players: Players;
  readonly groups: Groups;
  /** Those of the current group. A night whose name and note were taken off again keeps its row, with both empty. */
  readonly nights: CachedTable<NightRecord>;
  readonly packs: CachedTable<Pack>;
  /** Only the titles that someone has set up. `knownTitles` adds those that are known from results. */
  readonly titles: CachedTable<Rows['titles']>;
  readonly memos: Memos;
  /** The matches still being played, the latest first. */
  readonly openMatches: ReadonlySignal<readonly OpenMatch[]>;
  readonly allSaved: ReadonlySignal<boolean>;
  /** Why the database cannot be read or written, until it can. */
  readonly saveTrouble: ReadonlySignal<SaveTrouble | null>;
  /** A newer version of the app has the database. */
  readonly superseded: ReadonlySignal<boolean>;
  /** Whether any match has been finished. It reads one key. */
  hasResults(): Promise<boolean>;
  /** Resolves when everything is written or a write has failed. */
  flush(): Promise<void>;
  /** For the functions of storage/ that take a store. They are not methods, so each loads with the screen that uses it. */
  readonly internals: Connection & {
    readonly queue: WriteQueue;
    readonly caches: {
      readonly [Table in 'players' | 'nights' | 'packs' | 'titles' | 'groups' | 'memos']: TableCache<Rows[Table]>;
    };
    /** Matches with changes that are not yet in the database. */
    readonly unsaved: Signal<ReadonlyMap<string, StoredMatch>>;
  };
}

interface StoreOptions {
  /** Of the database. Stores of one name are like tabs, and stores of different names like phones. */
  readonly name?: string;
  now?(): number;
}

export function createStore({ name = 'tableside', now = () => Date.now() }: StoreOptions = {}): Store {
  const connection = connect(name, now);
  const queue = createWriteQueue();
  const unsaved = signal<ReadonlyMap<string, StoredMatch>>(new Map());
  const cache = <Table extends SmallTable>(table: Table) => cacheTable(connection, queue, table);
  const caches = {
    players: cache('players'),
    nights: cache('nights'),
    packs: cache('packs'),
    titles: cache('titles'),
    groups: cache('groups'),
    memos: cache('memos'),
  };
  const players = playersOf(caches.players, connection.stamper, now);
  const groups = groupsOf(connection, caches.groups);
  const open = followOpenMatches(connection, unsaved);
  return {
    ready: Promise.all([open.ready, groups.ready, ...Object.values(caches).map(({ ready }) => ready)]),
    players,
    groups,
    nights: cachedTable(connection, currentNights(caches.nights, groups), (id) => ({ id, name: '', note: '' })),
    packs: cachedTable(connection, caches.packs, (id) => ({ id, name: '', dilemmas: [], updatedAt: 0 })),
    titles: cachedTable(connection, caches.titles, (id) => ({ id, name: '' })),
    memos: memosOf(
      cachedTable(connection, caches.memos, (id) => ({ id })),
      players,
      groups,
    ),
    openMatches: open.rows,
    allSaved: queue.isEmpty,
    saveTrouble: computed(() => queue.trouble.value ?? (caches.players.failing.value ? 'unavailable' : null)),
    superseded: connection.superseded,
    async hasResults() {
      if ([...unsaved.peek().values()].some(({ result }) => result)) return true;
      await connection.open();
      return (await connection.db.rows('results').limit(1).primaryKeys()).length > 0;
    },
    flush: queue.flush,
    internals: { ...connection, queue, caches, unsaved },
  };
}
