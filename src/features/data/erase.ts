import { eraseDatabase } from '../../storage/everything';
import type { Store } from '../../storage/store';

/** Empties the database and this phone's own settings. The page must be reloaded, as it still holds them in memory. */
export async function eraseEverything(store: Store): Promise<void> {
  await eraseDatabase(store);
  // Other apps may share the origin, so only our own keys go.
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith('tableside')) storage.removeItem(key);
  }
}
