import { plural, t } from '@lingui/core/macro';
import * as v from 'valibot';
import { secureRandom } from '../../../../engine/random';
import { ok, type Problem, problem, type Result } from '../../../../engine/result';
import type { MemoKey } from '../../../../storage/memos';
import type { Store } from '../../../../storage/store';
import { buildDeckSetup, type DeckSetup, dilemmasNeeded } from '../../dealer/deck-setup';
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

export async function rememberSeen({ ready, memos }: Store, ids: readonly string[]): Promise<void> {
  await ready;
  const older = memos.get(RECENTLY_SEEN).filter((id) => !ids.includes(id));
  memos.set(RECENTLY_SEEN, [...older, ...ids].slice(-MOST_REMEMBERED));
}

export async function prepare(
  choices: Choices,
  { handSize }: Options,
  seats: number,
  { ready, packs, memos }: Store,
): Promise<Result<DeckSetup, Problem>> {
  await ready;
  const chosen = choices.packs.flatMap((id) => packs.find(id) ?? []);
  const needed = dilemmasNeeded(seats, handSize);
  const request = {
    ...choices,
    builtIn: choices.builtIn || chosen.length === 0,
    texts: chosen.flatMap(({ dilemmas }) => dilemmas),
    recent: memos.get(RECENTLY_SEEN),
  };
  const setup = buildDeckSetup(request, needed, secureRandom);
  if (setup.ok) return ok({ ...setup.value, packs: chosen.map(({ id }) => id) });
  const missing = setup.number ?? 0;
  const held = needed - missing;
  return problem(
    setup.reason,
    t`${plural({ players: seats }, { one: '# player needs', other: '# players need' })} ${plural(needed, { one: '# dilemma', other: '# dilemmas' })}, and your packs hold ${held}. Write ${missing} more, or turn on “Top up a small pack” in the house rules.`,
  );
}
