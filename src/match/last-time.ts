import * as v from 'valibot';
import type { Schema } from '../engine/referee';
import { identified } from '../records/edited-match';
import { type Sitter, SitterSchema } from '../records/schemas';
import type { MemoKey } from '../storage/memos';

/** The seats as they were last set up, for any game. */
export const LAST_LINEUP: MemoKey<Sitter[]> = {
  id: 'group',
  schema: v.array(SitterSchema),
  fallback: [],
  perGroup: true,
  withPlayers: (sitters, identify) =>
    identified(sitters, identify).filter(
      ({ player }, seat, all) => !player || all.findIndex((other) => other.player === player) === seat,
    ),
};

const ChoicesSchema = v.object({
  digital: v.boolean(),
  options: v.unknown(),
  deck: v.unknown(),
  lighter: v.optional(v.boolean()),
  /** The players who sat out, when there were more than the game takes. */
  sittingOut: v.optional(v.array(v.string())),
});

type Choices = v.InferOutput<typeof ChoicesSchema>;

/** One game's house rules and way of playing, as they were last set. */
export function lastChoices(game: string): MemoKey<Choices> {
  return { id: `choices/${game}`, schema: ChoicesSchema, fallback: { digital: false, options: {}, deck: {} } };
}

export function orDefaults<T>(schema: Schema<T>, stored: unknown): T {
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : v.parse(schema, {});
}
