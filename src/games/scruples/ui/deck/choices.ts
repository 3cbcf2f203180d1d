import * as v from 'valibot';
import { secureRandom } from '../../../../engine/random';
import { type Problem, problem, type Result } from '../../../../engine/result';
import { memos } from '../../../../storage/memos';
import { remembered } from '../../../../storage/old-globals';
import { packs } from '../../../../storage/packs';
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
const recent = remembered('scruples-seen', v.array(v.string()), []);

export async function noteSeen(ids: readonly string[]): Promise<void> {
  await memos.ready;
  const older = recent.get().filter((id) => !ids.includes(id));
  recent.set([...older, ...ids].slice(-MOST_REMEMBERED));
}

export async function prepare(choices: Choices, { handSize }: Options, seats: number): Promise<Result<Box, Problem>> {
  await Promise.all([packs.ready, memos.ready]);
  const chosen = choices.packs.flatMap((id) => packs.find(id) ?? []);
  const needed = dilemmasNeeded(seats, handSize);
  const wishes = {
    ...choices,
    builtIn: choices.builtIn || chosen.length === 0,
    texts: chosen.flatMap(({ dilemmas }) => dilemmas),
    recent: recent.get(),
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
