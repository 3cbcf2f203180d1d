import { tidy } from '../engine/text';
import { historyOf, type ShownResult } from '../records/history';
import { titleKey } from '../records/names';
import { ownGame } from '../records/own-games';
import { knownTitles, type Title, type Titles } from '../records/titles';
import { readAll } from './history';
import { replaced } from './open-matches';
import type { Store } from './store';

/** Every result as people see it, read once. If the database cannot be read, only those that are not yet saved. */
export async function readResults({ internals, players }: Store): Promise<ShownResult[]> {
  const stored = await internals
    .open()
    .then(() => readAll(internals.db))
    .catch(() => ({ matches: [] }));
  return historyOf(replaced(stored.matches, internals.unsaved.peek().values()), players.identify.peek());
}

/** Every title that the phone knows. A screen that has the results already can call `knownTitles` itself. */
export async function readTitles(store: Store): Promise<Titles> {
  const [results] = await Promise.all([readResults(store), store.titles.ready]);
  return knownTitles(store.titles.rows.peek(), results);
}

/** Stores what is given, and leaves the rest of the title as it was. Our own games cannot be changed. */
export function rememberTitle({ titles }: Store, { categories, ...title }: Partial<Title> & Pick<Title, 'name'>): void {
  const name = tidy(title.name);
  if (!name || ownGame(name)) return;
  const id = titleKey(name);
  titles.put({ ...titles.find(id), ...title, ...(categories && { categories: [...categories] }), id, name });
}
