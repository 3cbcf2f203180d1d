import { pushToGroup } from '../../engine/lists';
import { type GroupRows, type RowsUsed, rowsForGroup, rowsUsedBy, withoutLogs } from '../../records/group-records';
import { versionsOf } from '../../records/merge';
import { sortedJson } from '../../records/order';
import type { StoredMatch } from '../../records/schemas';
import { readSharableRows } from '../../storage/group-exchange';
import { GroupReader } from '../../storage/group-reader';
import type { Store } from '../../storage/store';
import type { MessageOf } from './messages';
import { digestOf, Summary } from './summary';

/** A batch ends before it passes this many characters of JSON, unless that would leave it empty. */
const BATCH_LENGTH = 150_000;

/** Matches read from the database at a time, while a batch fills. */
const READ_AT_A_TIME = 25;

const ROW_TABLES = ['groups', 'players', 'nights', 'packs', 'titles'] as const;

interface ListedMatch {
  readonly digest: string;
  readonly uses: RowsUsed;
}

interface TableRow {
  readonly table: keyof GroupRows;
  readonly row: { readonly id: string };
}

export type Batch = Pick<MessageOf<'records'>, 'answered' | 'found'> & {
  readonly records: { readonly matches: StoredMatch[] } & { readonly [Table in keyof GroupRows]?: { id: string }[] };
};

/** The first digit sorts rows before matches, so that a match never arrives before its players. */
function recordDigest(kind: 'row' | 'match', content: unknown): string {
  return (kind === 'row' ? '0' : '1') + digestOf(sortedJson(content)).slice(1);
}

/** A result holds its log's length and stamp, so the log itself need not be read. */
function matchDigest(match: StoredMatch): string {
  const versions = versionsOf(match).map(({ result, record }) => sortedJson([result, record !== undefined]));
  return recordDigest('match', [match.edits, versions.sort()]);
}

/** What this phone holds of one group's history, as of the last `refresh`. */
export class Inventory {
  summary = new Summary([]);
  /** Digests of records that have been merged into this phone's, so that fetching them would change nothing. */
  readonly merged = new Set<string>();
  readonly #store: Store;
  readonly #group: string;
  readonly #reader: GroupReader;
  readonly #matches = new Map<string, ListedMatch>();
  #matchIds = new Map<string, string>();
  #rows = new Map<string, TableRow>();

  constructor(store: Store, group: string, onChange: () => void) {
    this.#store = store;
    this.#group = group;
    this.#reader = new GroupReader(store, group, onChange);
  }

  stop(): void {
    this.#reader.stop();
  }

  async refresh(): Promise<void> {
    if (!this.#reader.hasChanged) return;
    await this.#readChanges().catch((error: unknown) => {
      this.#reader.startOver();
      throw error;
    });
  }

  async #readChanges(): Promise<void> {
    if (this.#reader.mustStartOver) for (const known of [this.#matches, this.merged]) known.clear();
    for await (const batch of this.#reader.readChanged()) {
      for (const [id, match] of batch) {
        if (match) this.#matches.set(id, { digest: matchDigest(match), uses: rowsUsedBy(match) });
        else this.#matches.delete(id);
      }
    }
    const used = [...this.#matches.values()].map(({ uses }) => uses);
    const shared = rowsForGroup(await readSharableRows(this.#store), this.#group, used);
    const rows = ROW_TABLES.flatMap((table) => shared[table].map((row) => ({ table, row })));
    this.#rows = new Map(rows.map((row) => [recordDigest('row', row), row]));
    this.#matchIds = new Map([...this.#matches].map(([id, { digest }]) => [digest, id]));
    this.summary = new Summary([...this.#rows.keys(), ...this.#matchIds.keys()].sort());
    for (const digest of this.summary.records) this.merged.add(digest);
  }

  /** The ids of this phone's matches that have these digests. */
  matchesAmong(digests: readonly string[]): string[] {
    return digests.flatMap((digest) => this.#matchIds.get(digest) ?? []);
  }

  /** The records of the first of these digests, as many as fit in a message. Matches are read as they are now. */
  async readBatch(digests: readonly string[]): Promise<Batch> {
    const rows = new Map<string, { id: string }[]>();
    const matches: StoredMatch[] = [];
    const found: string[] = [];
    let [answered, length] = [0, 0];
    for await (const [digest, match] of this.#withMatches(digests)) {
      const listed = this.#rows.get(digest);
      length += JSON.stringify(match ?? listed ?? null).length;
      if (length > BATCH_LENGTH && answered > 0) break;
      answered++;
      if (match) matches.push(match);
      if (listed) pushToGroup(rows, listed.table, listed.row);
      if (match ?? listed) found.push(digest);
    }
    return { answered, found, records: { ...Object.fromEntries(rows), matches } };
  }

  async *#withMatches(digests: readonly string[]): AsyncGenerator<[string, StoredMatch | undefined]> {
    for (let from = 0; from < digests.length; from += READ_AT_A_TIME) {
      const some = digests.slice(from, from + READ_AT_A_TIME);
      const ids = some.map((digest) => this.#matchIds.get(digest));
      const read = await this.#reader.readWhole(ids.flatMap((id) => id ?? []));
      for (const [index, digest] of some.entries())
        yield [digest, read.find((match) => match?.id === ids[index]) ?? undefined];
    }
  }
}

/** For a batch of one record that is too large to send: a match without its log, and then nothing at all. */
export function smallerBatches(batch: Batch): Batch[] {
  return [
    { ...batch, records: { matches: batch.records.matches.map(withoutLogs) } },
    { ...batch, records: { matches: [] } },
  ];
}
