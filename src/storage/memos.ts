import * as v from 'valibot';
import type { Identify } from '../records/people';
import type { Rows } from '../records/schemas';
import type { CachedTable } from './cached-table';
import type { Groups } from './groups';
import type { Players } from './players';

/** Names something that was chosen last time. It goes into backups, so it must hold no secret. */
export interface MemoKey<T> {
  readonly id: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** For when nothing is stored, or what is stored does not fit the schema. */
  readonly fallback: T;
  /** Each group remembers its own. */
  readonly perGroup?: boolean;
  /** For a value that names players, who may have been merged since. */
  withPlayers?(value: T, identify: Identify): T;
}

export interface Memos {
  /** Components that read this follow its changes. */
  get<T>(key: MemoKey<T>): T;
  set<T>(key: MemoKey<T>, value: T): void;
}

export function memosOf(table: CachedTable<Rows['memos']>, players: Players, groups: Groups): Memos {
  const rowId = <T>({ id, perGroup }: MemoKey<T>): string =>
    perGroup && !groups.isFirstCurrent.value ? `${id}@${groups.currentId.value}` : id;
  return {
    get(key) {
      const { schema, fallback, withPlayers } = key;
      const memo = table.find(rowId(key));
      const parsed = memo && v.safeParse(schema, memo.value);
      if (!parsed?.success) return fallback;
      return withPlayers ? withPlayers(parsed.output, players.identify.value) : parsed.output;
    },
    set: (key, value) => table.put({ id: rowId(key), value }),
  };
}
