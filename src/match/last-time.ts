import * as v from 'valibot';
import type { Schema } from '../engine/referee';
import { identified } from '../records/edited-match';
import { type Sitter, SitterSchema } from '../records/schemas';
import type { MemoKey } from '../storage/memos';
import { readLatestPlayers } from '../storage/regulars';
import type { Store } from '../storage/store';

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

/** A member who has never set up a match on this phone starts with the players of the group's latest. */
export async function inheritLineup(store: Store): Promise<void> {
  const { memos, groups } = store;
  if (memos.get(LAST_LINEUP).length > 0 || !groups.current.peek().key) return;
  // With failing storage, a match can still be set up.
  const players = await readLatestPlayers(store).catch(() => []);
  if (players.length > 0)
    memos.set(
      LAST_LINEUP,
      players.map((player) => ({ player })),
    );
}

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
