import { nameKey } from '../engine/text';

/** So that "zoe" finds Zoë. */
function searchKey(name: string): string {
  return nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

/** Those whose names hold the text. Names that start with it come first, and otherwise the order is kept. */
export function searchByName<T extends { readonly name: string }>(people: readonly T[], text: string): T[] {
  const typed = searchKey(text);
  const found = people.filter(({ name }) => searchKey(name).includes(typed));
  const starting = new Set(found.filter(({ name }) => searchKey(name).startsWith(typed)));
  return [...starting, ...found.filter((person) => !starting.has(person))];
}
