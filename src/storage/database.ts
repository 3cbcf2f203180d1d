import Dexie, { type Collection, type IndexableType, type Table } from 'dexie';
import { randomId } from '../engine/random';
import type { SmallTable } from '../records/schemas';
import type { Stamp } from '../records/stamp';
import type { MatchPart, UncheckedRow } from '../records/unchecked';
import { upgradeMatch, upgradePlayers } from '../records/upgrade';

/** The table that each part of a match is stored in. */
export const PART_TABLES = {
  record: 'matches',
  bookmark: 'bookmarks',
  result: 'results',
  facts: 'facts',
  edits: 'edits',
  others: 'others',
} as const satisfies Record<MatchPart, string>;

export type RowTable = SmallTable | (typeof PART_TABLES)[MatchPart];

export interface LineRow {
  readonly match: string;
  readonly number: number;
  readonly line: unknown;
}

/** What this phone alone knows of one of its groups. */
export interface Membership {
  /** The group's secret. Without it the group is not shared. */
  readonly key?: string;
  /** Where it syncs. */
  readonly relay?: string | null;
  /** The id of the player whose phone this is. */
  readonly owner?: string;
}

/** What this phone knows about itself. It is in no backup. */
export interface PhoneRow {
  readonly id: 'phone';
  /** Marks the results that were entered here. */
  readonly source: string;
  /** The latest that it has made or heard of. */
  readonly stamp: Stamp;
  /** The current group, once the phone has any. */
  readonly group?: string;
  /** The id that its first group was given. */
  readonly firstGroup?: string;
  readonly memberships?: Readonly<Record<string, Membership>>;
}

export function newPhoneRow(): PhoneRow {
  return { id: 'phone', source: randomId().slice(0, 8), stamp: '' };
}

const UPGRADED_AT_A_TIME = 500;

export class Database extends Dexie {
  declare lines: Table<LineRow, [string, number]>;
  declare phone: Table<PhoneRow, string>;
  /** Counted from the records, and in no backup. See `overview.ts`. */
  declare totals: Table<{ readonly id: string }, string>;

  constructor(name: string) {
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      players: 'id',
      matches: 'id',
      lines: '[match+number]',
      bookmarks: 'id',
      results: 'id, night',
      facts: 'id, game',
      nights: 'id',
      packs: 'id',
      memos: 'id',
    });
    this.version(2)
      .stores({ edits: 'id, date.night', others: 'id', titles: 'id', groups: 'id', phone: 'id', totals: 'id' })
      .upgrade(() => this.#upgradeToFormat2());
  }

  rows(table: RowTable): Table<UncheckedRow, IndexableType> {
    return this.table(table);
  }

  /** The other rows of the `phone` table: what it has heard from each group. Their ids begin with the group's. */
  groupNotes(): Table<UncheckedRow, string> {
    return this.table('phone');
  }

  /** The rows of one match's log, from a line number on. */
  linesOf(match: string, from = 0): Collection<LineRow, [string, number]> {
    return this.lines.where('[match+number]').between([match, from], [match, Number.POSITIVE_INFINITY]);
  }

  /** It runs inside the browser's own upgrade transaction, so it is all or nothing, even if the browser is killed. */
  async #upgradeToFormat2(): Promise<void> {
    const phone = newPhoneRow();
    await this.phone.put(phone);
    await this.rows('players').bulkPut(upgradePlayers(await this.rows('players').toArray()));
    for (const part of ['bookmark', 'result'] as const) {
      const table = this.rows(PART_TABLES[part]);
      let rows = await table.limit(UPGRADED_AT_A_TIME).toArray();
      for (let last = rows.at(-1); last; last = rows.at(-1)) {
        await Promise.all(rows.map((row) => this.#upgradeRow(part, row, phone.source)));
        rows = await table.where('id').above(last.id).limit(UPGRADED_AT_A_TIME).toArray();
      }
    }
  }

  async #upgradeRow(part: 'bookmark' | 'result', row: UncheckedRow, source: string): Promise<void> {
    const id = String(row.id);
    const record = await this.rows('matches').get(id);
    const lastLine = record && (await this.linesOf(id).last());
    const { [part]: upgraded = row, edits } = upgradeMatch(
      { id, record, [part]: row },
      (lastLine?.number ?? -1) + 1,
      source,
    );
    if (upgraded !== row)
      await Promise.all([this.rows(PART_TABLES[part]).put(upgraded), edits && this.rows('edits').put(edits)]);
  }
}
