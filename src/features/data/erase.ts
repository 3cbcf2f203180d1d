import { db, reconnect } from '../../storage/database';
import { flush } from '../../storage/writer';

/** Empties the database and this phone's own settings. The page must be reloaded, as it still holds them in memory. */
export async function eraseEverything(): Promise<void> {
  await flush();
  await reconnect();
  await db.transaction('rw', db.tables, () => Promise.all(db.tables.map((table) => table.clear())));
  db.close();
  // Other apps may share the origin, so only our own keys go.
  for (const store of [localStorage, sessionStorage]) {
    for (const key of Object.keys(store)) if (key.startsWith('tableside')) store.removeItem(key);
  }
}
