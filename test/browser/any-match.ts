// Tests of what every match shares play it as Scruples beside real cards, the game with the fewest taps.
import { expect } from '@playwright/test';

export const tile = (page, name) =>
  page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name: new RegExp(`^${name},`) });

export async function ask(phone, name, outcome = 'Miss') {
  await phone.tap(tile(phone.page, name), outcome);
}

export async function expectTurn(page, name) {
  await expect(page.getByRole('heading', { level: 2, name, exact: true })).toBeVisible();
}

export async function expectCards(page, name, cards) {
  await expect(tile(page, name)).toHaveAccessibleName(new RegExp(`, ${cards} cards?,`));
}

/** Runs in the page: puts rows straight into the app's database, as damage or an earlier year of play would. */
export function putRows(tables) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('tableside');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const writing = opening.result.transaction(Object.keys(tables), 'readwrite');
      for (const [table, rows] of Object.entries(tables)) for (const row of rows) writing.objectStore(table).put(row);
      writing.oncomplete = () => resolve(opening.result.close());
      writing.onabort = () => reject(writing.error);
    };
  });
}
