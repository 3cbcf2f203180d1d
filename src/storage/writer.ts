import { computed, signal } from '@preact/signals';
import { reconnect } from './database';

export type SaveTrouble = 'full' | 'unavailable';

type Write = () => Promise<unknown>;

const RETRY_MS = 3000;

const waiting = signal<ReadonlyMap<string, Write>>(new Map());
let draining: Promise<void> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Why writes are failing, until they have all gone through. */
export const saveTrouble = signal<SaveTrouble | null>(null);

export const allSaved = computed(() => waiting.value.size === 0);

/**
 * Queues a write, and keeps trying until it succeeds: Dexie reconnects by itself, but does not repeat what failed.
 * A later write under the same key replaces one that has not happened yet.
 */
export function write(key: string, task: Write): void {
  waiting.value = new Map(waiting.peek()).set(key, task);
  void flush();
}

/** Resolves when everything is written or a write has failed. */
export function flush(): Promise<void> {
  draining ??= drain();
  return draining;
}

async function drain(): Promise<void> {
  clearTimeout(retry);
  try {
    await reconnect();
    for (let [next] = waiting.peek(); next; [next] = waiting.peek()) {
      const [key, task] = next;
      await task();
      waiting.value = new Map([...waiting.peek()].filter(([other, queued]) => other !== key || queued !== task));
    }
    saveTrouble.value = null;
  } catch (error) {
    saveTrouble.value = isDiskFull(error) ? 'full' : 'unavailable';
    retry = setTimeout(flush, RETRY_MS);
  }
  draining = null;
}

/** Dexie reports a full disk as an abort with the real cause inside. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Object)) return false;
  return ('name' in error && error.name === 'QuotaExceededError') || ('inner' in error && isDiskFull(error.inner));
}
