import type { GenericSchema } from 'valibot';
import { remembered as memos } from './memos';

// For screens that do not yet take `useStore()`.
export function remembered<T>(
  id: string,
  schema: GenericSchema<unknown, T>,
  fallback: T,
): { get(): T; set(value: T): void } {
  const key = { id, schema, fallback };
  return { get: () => memos.get(key), set: (value) => memos.set(key, value) };
}
