import { tidy } from '../engine/text';
import { titleKey } from '../records/names';
import { ownGame } from '../records/own-games';
import { knownTitles, type Title, type Titles } from '../records/titles';
import { readResultsOfAllGroups } from './history';
import type { Store } from './store';

/** Every title that the phone knows. A screen that has the results already can call `knownTitles` itself. */
export async function readTitles(store: Store): Promise<Titles> {
  const [results] = await Promise.all([readResultsOfAllGroups(store), store.titles.ready]);
  return knownTitles(store.titles.rows.peek(), results);
}

/** Stores what is given, and leaves the rest of the title as it was. Our own games cannot be changed. */
export function rememberTitle({ titles }: Store, { categories, ...title }: Partial<Title> & Pick<Title, 'name'>): void {
  const name = tidy(title.name);
  if (!name || ownGame(name)) return;
  const id = titleKey(name);
  titles.put({ ...titles.find(id), ...title, ...(categories && { categories: [...categories] }), id, name });
}
