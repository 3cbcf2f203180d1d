import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Schema } from '../../engine/referee';
import { readLocal, writeLocal } from '../../platform/web-storage';

/** A tool's state. It outlasts a reload, but is no part of History or of a backup. */
export function kept<T>(name: string, schema: Schema<T>, fresh: T): Signal<T> {
  const key = `tableside.tools.${name}`;
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readLocal(key));
  const state = signal(stored.success ? stored.output : fresh);
  state.subscribe((value) => writeLocal(key, value === fresh ? null : JSON.stringify(value)));
  return state;
}
