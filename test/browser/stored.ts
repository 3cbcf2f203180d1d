// What a phone holds, and files to bring to it.
import { writeFile } from 'node:fs/promises';
import { test } from '@playwright/test';

export { sample } from '../interchange/samples';

/** Every row of every table, straight from IndexedDB. */
export function databaseOf(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    while (!document.documentElement.dataset.saved || (await indexedDB.databases()).length === 0) {
      await new Promise(requestAnimationFrame);
    }
    const db = await answer(indexedDB.open('tableside'));
    const tables = {};
    for (const name of db.objectStoreNames)
      tables[name] = await answer(db.transaction(name).objectStore(name).getAll());
    db.close();
    return tables;
  });
}

/** Writes rows behind the app's back, into a database that it has opened. */
export function putRows(page, tables) {
  return page.evaluate(async (tables) => {
    const opening = indexedDB.open('tableside');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction(Object.keys(tables), 'readwrite');
    for (const [name, rows] of Object.entries(tables)) for (const row of rows) writing.objectStore(name).put(row);
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
  }, tables);
}

/** In Settings, picks a file whose name gives nothing away. It goes by the disk: Playwright stalls the page to unpack a buffer. */
export async function choose(phone, content) {
  const path = test.info().outputPath('Untitled.txt');
  await writeFile(path, content);
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap(/^Restore or import/)]);
  await chooser.setFiles(path);
}
