// What a phone holds, and files to bring to it.
import { readFile, writeFile } from 'node:fs/promises';
import { test } from '@playwright/test';

export { sample } from '../interchange/samples';

/** Every row of every table of records, straight from IndexedDB. */
export function databaseOf(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    while (!document.documentElement.dataset.saved || (await indexedDB.databases()).length === 0) {
      await new Promise(requestAnimationFrame);
    }
    const db = await answer(indexedDB.open('tableside'));
    const tables = {};
    for (const name of [...db.objectStoreNames].filter((table) => !['phone', 'totals'].includes(table)))
      tables[name] = await answer(db.transaction(name).objectStore(name).getAll());
    db.close();
    return tables;
  });
}

/** Puts rows, by table, straight into the database of an open app. It sees them after a reload. */
export async function putRows(phone, tables) {
  await phone.saved();
  // As one string, since Playwright is slow to pass many objects.
  await phone.page.evaluate(async (json) => {
    const rows = JSON.parse(json);
    const done = (request, event) =>
      new Promise((resolve, reject) => {
        request[event] = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await done(indexedDB.open('tableside'), 'onsuccess');
    const writing = database.transaction([...database.objectStoreNames], 'readwrite');
    // The database of the first release has no totals.
    if (database.objectStoreNames.contains('totals')) writing.objectStore('totals').clear();
    for (const [table, own] of Object.entries(rows)) for (const row of own) writing.objectStore(table).put(row);
    await done(writing, 'oncomplete');
    database.close();
  }, JSON.stringify(tables));
}

/** In Settings, picks files whose names give nothing away. They go by the disk: Playwright stalls the page to unpack a buffer. */
export async function choose(phone, ...contents) {
  const paths = contents.map((_, at) => test.info().outputPath(at === 0 ? 'Untitled.txt' : `Untitled ${at + 1}.txt`));
  await Promise.all(paths.map((path, at) => writeFile(path, contents[at])));
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap(/^Restore or import/)]);
  await chooser.setFiles(paths);
}

/** Picks a table, and takes the guess at its columns. */
export async function chooseTable(phone, content) {
  await choose(phone, content);
  await phone.tap(/^Go on with/);
}

/** The bytes of the file that these taps download. */
export async function downloaded(phone, ...taps) {
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(...taps)]);
  return readFile(await download.path());
}
