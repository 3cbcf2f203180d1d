import * as v from 'valibot';
import { MemoSchema } from '../records/schemas';
import { openCachedTable } from './cached-table';
import { db } from './database';

export const memos = openCachedTable(db.memos, MemoSchema);

/** Names something that the group chose last time. It goes into backups, so it must hold no secret. */
export interface MemoKey<T> {
  readonly id: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** For when nothing is stored, or what is stored does not fit the schema. */
  readonly fallback: T;
}

export interface Memos {
  /** Components that read this follow its changes. */
  get<T>(key: MemoKey<T>): T;
  set<T>(key: MemoKey<T>, value: T): void;
}

export const remembered: Memos = {
  get({ id, schema, fallback }) {
    const memo = memos.find(id);
    const parsed = memo && v.safeParse(schema, memo.value);
    return parsed?.success ? parsed.output : fallback;
  },
  set: ({ id }, value) => memos.put({ id, value }),
};
