import * as v from 'valibot';
import type { Schema } from '../engine/referee';
import { SitterSchema } from '../records/schemas';
import { type Remembered, remembered } from '../storage/memos';

/** The seats as they were last set up, for any game. */
export const lastGroup = remembered('group', v.array(SitterSchema), []);

const ChoicesSchema = v.object({ digital: v.boolean(), options: v.unknown(), deck: v.unknown() });

type Choices = v.InferOutput<typeof ChoicesSchema>;

/** One game's house rules as they were last set. */
export function lastChoices(game: string): Remembered<Choices> {
  return remembered(`choices/${game}`, ChoicesSchema, { digital: false, options: {}, deck: {} });
}

export function orDefaults<T>(schema: Schema<T>, stored: unknown): T {
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : v.parse(schema, {});
}
