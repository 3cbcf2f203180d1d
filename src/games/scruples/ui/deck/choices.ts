import * as v from 'valibot';
import { secureRandom } from '../../../../engine/random';
import { type Problem, problem, type Result } from '../../../../engine/result';
import type { MemoKey } from '../../../../storage/memos';
import type { Store } from '../../../../storage/store';
import { countOf } from '../../../../ui/old-globals';
import { type Box, dilemmasNeeded, packBox } from '../../dealer/box';
import type { Options } from '../../rules/options';

export const ChoicesSchema = v.object({
  family: v.optional(v.boolean(), false),
  builtIn: v.optional(v.boolean(), true),
  packs: v.optional(v.array(v.string()), []),
  topUp: v.optional(v.boolean(), true),
});

export type Choices = v.InferOutput<typeof ChoicesSchema>;

const MOST_REMEMBERED = 1000;

/** The ids of the dilemmas that this phone has shown, longest ago first. */
const RECENTLY_SEEN: MemoKey<string[]> = { id: 'scruples-seen', schema: v.array(v.string()), fallback: [] };

export async function noteSeen({ ready, memos }: Store, ids: readonly string[]): Promise<void> {
  await ready;
  const older = memos.get(RECENTLY_SEEN).filter((id) => !ids.includes(id));
  memos.set(RECENTLY_SEEN, [...older, ...ids].slice(-MOST_REMEMBERED));
}

export async function prepare(
  choices: Choices,
  { handSize }: Options,
  seats: number,
  { ready, packs, memos }: Store,
): Promise<Result<Box, Problem>> {
  await ready;
  const chosen = choices.packs.flatMap((id) => packs.find(id) ?? []);
  const needed = dilemmasNeeded(seats, handSize);
  const wishes = {
    ...choices,
    builtIn: choices.builtIn || chosen.length === 0,
    texts: chosen.flatMap(({ dilemmas }) => dilemmas),
    recent: memos.get(RECENTLY_SEEN),
  };
  const box = packBox(wishes, needed, secureRandom);
  if (box.ok) return box;
  const missing = box.number ?? 0;
  return problem(
    box.reason,
    `${countOf(seats, 'player')} need ${countOf(needed, 'dilemma')}, and your packs hold ${needed - missing}. ` +
      `Write ${missing} more, or turn on topping up in the house rules.`,
  );
}
