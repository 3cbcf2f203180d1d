import * as v from 'valibot';
import { MemoSchema } from '../records/schemas';
import { openCachedTable } from './cached-table';
import { db } from './database';

export const memos = openCachedTable(db.memos, MemoSchema);

export interface Remembered<T> {
  /** Components that read this follow its changes. */
  get(): T;
  set(value: T): void;
}

/** Something that the group chose last time. It goes into backups, so it must hold no secret. */
export function remembered<T>(id: string, schema: v.GenericSchema<unknown, T>, fallback: T): Remembered<T> {
  return {
    get() {
      const memo = memos.find(id);
      const parsed = memo && v.safeParse(schema, memo.value);
      return parsed?.success ? parsed.output : fallback;
    },
    set: (value) => memos.put({ id, value }),
  };
}
