import { signal } from '@preact/signals';
import { readLocal, writeLocal } from './web-storage';

const KEY = 'tableside.dismissed';

/** Which hints and offers people have dismissed on this phone. */
export interface Hints {
  isDismissed(id: string): boolean;
  dismiss(id: string): void;
  restoreAll(): void;
}

export function createHints(): Hints {
  const dismissed = signal<readonly string[]>(readLocal(KEY)?.split(' ') ?? []);

  function save(ids: readonly string[]): void {
    dismissed.value = ids;
    writeLocal(KEY, ids.join(' '));
  }

  return {
    isDismissed: (id) => dismissed.value.includes(id),
    dismiss(id) {
      if (!dismissed.value.includes(id)) save([...dismissed.value, id]);
    },
    restoreAll: () => save([]),
  };
}
