import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { randomId } from '../engine/random';
import type { Records } from '../records/merge';
import { createStamper, type Stamper, StampSchema } from '../records/stamp';
import { Database } from './database';

const ChangeSchema = v.object({ tables: v.array(v.string()), matches: v.array(v.string()) });
const MessageSchema = v.object({ change: ChangeSchema, stamp: StampSchema });

/** What a write changed. */
interface Change extends v.InferOutput<typeof ChangeSchema> {
  /** The changed records as they are stored. Without them, as after another tab's write, they must be read again. */
  readonly records?: Records;
}

/** One page's connection to the database. Only storage/ uses it. */
export interface Connection {
  readonly db: Database;
  readonly stamper: Stamper;
  now(): number;
  /** A newer version of the app has the database. This page must not write to it again. */
  readonly superseded: ReadonlySignal<boolean>;
  /** Opens the database, also after it was blocked or the connection was lost. */
  open(): Promise<void>;
  /** Tells this page's listeners and other tabs. */
  announce(change: Change): void;
  /** Gives the function that stops listening. A listener that reads the database again gives its promise. */
  listen(listener: (change: Change) => unknown): () => void;
  /** Resolves when the listeners have caught up with the latest change. */
  caughtUp(): Promise<unknown>;
  close(): void;
}

export function connect(name: string, now: () => number): Connection {
  const db = new Database(name);
  const stamper = createStamper(randomId().slice(0, 8), now);
  const superseded = signal(false);
  const listeners = new Set<(change: Change) => unknown>();
  const tabs = new BroadcastChannel(`${name}.changes`);
  let catchingUp: unknown[] = [];
  const tell = (change: Change): void => {
    catchingUp = [...listeners].map((listener) => listener(change));
  };
  tabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    if (!v.is(MessageSchema, data)) return;
    stamper.hear(data.stamp);
    tell(data.change);
  });

  function standDown(): false {
    db.close();
    superseded.value = true;
    return false;
  }

  // Left alone, Dexie would reopen the upgraded database and write rows of the old shape into it.
  db.on('versionchange', standDown);
  db.on(
    'ready',
    async () => {
      // Dexie numbers the browser's versions in tens, and keeps the units for its own repairs.
      if (Math.floor(db.backendDB().version / 10) > db.verno) standDown();
      else stamper.hear((await db.phone.get('phone'))?.stamp ?? '');
    },
    true,
  );

  return {
    db,
    stamper,
    now,
    superseded,
    caughtUp: () => Promise.all(catchingUp),
    async open() {
      if (!superseded.peek() && !db.isOpen()) await db.open();
    },
    announce(change) {
      tell(change);
      tabs.postMessage({ change: { tables: change.tables, matches: change.matches }, stamp: stamper.latest() });
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      tabs.close();
      standDown();
    },
  };
}
