import * as v from 'valibot';
import { readLocal } from './web-storage';

/** The JSON under a key of web storage, or `fallback` if there is none or it does not fit the schema. */
export function readLocalJson<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): T {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readLocal(key));
  return stored.success ? stored.output : fallback;
}
