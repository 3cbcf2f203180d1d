import { looseNameKey } from '../engine/text';

/** Those whose names hold the text. Names that start with it come first, and otherwise the order is kept. */
export function searchByName<T extends { readonly name: string }>(people: readonly T[], text: string): T[] {
  const typed = looseNameKey(text);
  const found = people.filter(({ name }) => looseNameKey(name).includes(typed));
  const starting = new Set(found.filter(({ name }) => looseNameKey(name).startsWith(typed)));
  return [...starting, ...found.filter((person) => !starting.has(person))];
}
