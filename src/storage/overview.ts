// History's first page is cached in the `totals` table: a row of totals for each quarter of a year, and their sum.
// A write empties the rows that it outdates, and the next reader counts only those again. It can be rebuilt at any time.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Table } from 'dexie';
import { pushToGroup } from '../engine/lists';
import type { Identify } from '../records/people';
import type { ResultRecord } from '../records/schemas';
import { EVERYTHING } from '../records/statistics/filter';
import { type Overview, overviewOf } from '../records/statistics/overview';
import { type PeriodTotals, periodTotalsOf } from '../records/statistics/period-totals';
import { validParts } from '../records/unchecked';
import type { Database } from './database';
import { historyOfGroup, readAll } from './history';
import { liveQuery, whileWatched } from './live-query';
import { type BasisRow, basisTable, OVERVIEW_ROW, quarterOf } from './outdated-totals';
import { readParts } from './read-matches';
import type { Store } from './store';

export interface CachedOverview {
  readonly overview: Overview;
  /** How many results did not fit their schema. */
  readonly damaged: number;
}

/** What decides how the same records add up. */
interface Basis {
  readonly key: string;
  readonly group: string;
  readonly identify: Identify;
}

/** A row with nothing but its id is outdated. */
interface TotalsRow {
  readonly id: string;
  readonly totals?: PeriodTotals;
  readonly overview?: Overview;
}

const totalsTable = (db: Database): Table<TotalsRow, string> => db.table('totals');

/** Their ids begin with a digit. */
const quarterRows = (db: Database) => totalsTable(db).where('id').below(':');

/**
 * The current group's overview under no filter: null until it is read, and `unavailable` if it cannot be, or if some
 * match is not yet saved. `version` names the build, as another may count differently.
 */
export function followOverview(store: Store, version: string): ReadonlySignal<CachedOverview | 'unavailable' | null> {
  const { internals } = store;
  const key = computed(() => basisOf(store, version).key);
  const query = computed(() => {
    void key.value;
    return whileWatched(
      liveQuery(internals, { tables: ['results', 'edits'], read: () => readOverview(store, version) }),
    );
  });
  return computed(() => {
    const { answer, failing } = query.value.value;
    return failing.value || internals.unsaved.value.size > 0 ? 'unavailable' : answer.value;
  });
}

function basisOf({ internals, players, groups }: Store, version: string): Basis {
  const [group, identify] = [groups.currentId.value, players.identify.value];
  const merged = internals.caches.players.all.value.flatMap(({ id }) =>
    identify(id) === id ? [] : `${id}>${identify(id)}`,
  );
  return { key: [version, group, ...merged.sort()].join(), group, identify };
}

export async function readOverview(store: Store, version: string): Promise<CachedOverview> {
  const { db } = store.internals;
  const basis = basisOf(store, version);
  const readCached = async (): Promise<[BasisRow | undefined, Overview | undefined]> => {
    const [cached, sum] = await Promise.all([basisTable(db).get('basis'), totalsTable(db).get(OVERVIEW_ROW)]);
    return cached?.key === basis.key ? [cached, sum?.overview] : [undefined, undefined];
  };
  const [cached, ready] = await db.transaction('r', 'totals', readCached);
  if (cached && ready) return { overview: ready, damaged: cached.damaged };

  return db.transaction('rw', ['totals', 'results', 'edits'], async () => {
    const [usable] = await readCached();
    const { damaged, paired } = usable ?? (await countEverything(db, basis));
    const periods: PeriodTotals[] = [];
    for (const { id, totals } of await quarterRows(db).toArray())
      periods.push(totals ?? (await countQuarter(db, basis, id, paired)));
    const overview = overviewOf(periods);
    await totalsTable(db).put({ id: OVERVIEW_ROW, overview });
    return { overview, damaged };
  });
}

async function countEverything(db: Database, basis: Basis): Promise<BasisRow> {
  const { matches, damaged } = await readAll(db);
  const quarters = new Map<string, ResultRecord[]>();
  for (const result of historyOfGroup(matches, basis.group, basis.identify))
    pushToGroup(quarters, quarterOf(result.night), result);
  const marks = await db
    .rows('edits')
    .filter(({ twinOf }) => typeof twinOf === 'string')
    .toArray();
  const paired = [...new Set(marks.flatMap(({ id, twinOf }) => [String(id), String(twinOf)]))];
  const row: BasisRow = { id: 'basis', key: basis.key, paired, damaged };
  await db.totals.clear();
  await basisTable(db).put(row);
  await totalsTable(db).bulkPut(
    [...quarters].map(([id, results]) => ({ id, totals: periodTotalsOf(results, EVERYTHING) })),
  );
  return row;
}

async function countQuarter(db: Database, basis: Basis, id: string, paired: readonly string[]): Promise<PeriodTotals> {
  // As text, `2026-10` comes before each night of that quarter, and `2026-13` after them all.
  const end = `${id.slice(0, 5)}${String(Number(id.slice(5)) + 3).padStart(2, '0')}`;
  const [rows, moved] = await Promise.all([
    db.rows('results').where('night').between(id, end).primaryKeys(),
    db.rows('edits').where('date.night').between(id, end).primaryKeys(),
  ]);
  const ids = [...new Set([...rows, ...moved, ...paired].map(String))];
  const matches = (await readParts(db, ids, ['result', 'edits'])).map(validParts);
  const results = historyOfGroup(matches, basis.group, basis.identify).filter(({ night }) => quarterOf(night) === id);
  const totals = periodTotalsOf(results, EVERYTHING);
  await totalsTable(db).put({ id, totals });
  return totals;
}
