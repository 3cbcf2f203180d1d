import { computed, type ReadonlySignal, signal } from '@preact/signals';

export type SaveTrouble = 'full' | 'unavailable';

type Task = () => Promise<unknown>;

const RETRY_MS = 3000;

export interface WriteQueue {
  /**
   * Queues a write, and keeps trying until it succeeds: Dexie reconnects by itself, but does not repeat what failed.
   * A later write under the same key replaces one that has not happened yet.
   */
  add(key: string, task: Task): void;
  /** Resolves when everything is written or a write has failed. */
  flush(): Promise<void>;
  readonly isEmpty: ReadonlySignal<boolean>;
  /** Why writes are failing, until they have all gone through. */
  readonly trouble: ReadonlySignal<SaveTrouble | null>;
}

export function createWriteQueue(): WriteQueue {
  const waiting = signal<ReadonlyMap<string, Task>>(new Map());
  const trouble = signal<SaveTrouble | null>(null);
  let draining: Promise<void> | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function flush(): Promise<void> {
    draining ??= Promise.resolve().then(drain);
    return draining;
  }

  async function drain(): Promise<void> {
    clearTimeout(retry);
    try {
      for (let [next] = waiting.peek(); next; [next] = waiting.peek()) {
        const [key, task] = next;
        await task();
        waiting.value = new Map([...waiting.peek()].filter(([other, queued]) => other !== key || queued !== task));
      }
      trouble.value = null;
    } catch (error) {
      trouble.value = troubleOf(error);
      retry = setTimeout(flush, RETRY_MS);
    }
    draining = null;
  }

  return {
    add(key, task) {
      waiting.value = new Map(waiting.peek()).set(key, task);
      void flush();
    },
    flush,
    isEmpty: computed(() => waiting.value.size === 0),
    trouble,
  };
}

/** Why a write failed. Dexie reports a full disk as an abort with the real cause inside. */
export function troubleOf(error: unknown): SaveTrouble {
  if (!(error instanceof Object)) return 'unavailable';
  if ('name' in error && error.name === 'QuotaExceededError') return 'full';
  return troubleOf('inner' in error && error.inner);
}
