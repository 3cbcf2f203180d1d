import { plural, t } from '@lingui/core/macro';
import * as v from 'valibot';
import { secureRandom } from '../../../../engine/random';
import { ok, type Problem, problem, type Result } from '../../../../engine/result';
import type { Pack } from '../../../../records/schemas';
import type { MemoKey } from '../../../../storage/memos';
import type { Store } from '../../../../storage/store';
import { dotted, isolated } from '../../../../ui/words';
import { buildDeckSetup, type DeckSetup, dilemmasNeeded } from '../../dealer/deck-setup';
import { TOPIC_IDS } from '../../dilemmas/built-in';
import type { Options } from '../../rules/options';
import { packName } from '../packs/pack-name';

export const ChoicesSchema = v.object({
  family: v.optional(v.boolean(), false),
  leftOut: v.optional(v.array(v.string()), []),
  bold: v.optional(v.boolean(), false),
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

/** The choices that count: a deleted pack does not, a family table has no bold pack, and with no pack the deck is built in. */
export function inEffect(
  choices: Choices,
  store: Store,
): { readonly packs: readonly Pack[]; readonly bold: boolean; readonly anyPack: boolean; readonly builtIn: boolean } {
  const packs = choices.packs.flatMap((id) => store.packs.find(id) ?? []);
  const bold = choices.bold && !choices.family;
  const anyPack = bold || packs.length > 0;
  return { packs, bold, anyPack, builtIn: choices.builtIn || !anyPack };
}

/** Whatever differs from the usual deck: "Bold pack · Ours · 12 topics". */
export function summarise(choices: Choices, store: Store): string {
  const { packs, bold } = inEffect(choices, store);
  const topics = TOPIC_IDS.filter((id) => !choices.leftOut.includes(id)).length;
  return dotted(
    ...packs.map(({ name }) => isolated(packName(name))),
    bold && t`Bold pack`,
    choices.family && t`Family table`,
    topics < TOPIC_IDS.length && plural(topics, { one: '# topic', other: '# topics' }),
  );
}

export async function prepare(
  choices: Choices,
  { handSize }: Options,
  seats: number,
  store: Store,
): Promise<Result<DeckSetup, Problem>> {
  await store.ready;
  const { packs: chosen, bold, builtIn } = inEffect(choices, store);
  const needed = dilemmasNeeded(seats, handSize);
  const request = {
    ...choices,
    bold,
    builtIn,
    texts: chosen.flatMap(({ dilemmas }) => dilemmas),
    recent: store.memos.get(RECENTLY_SEEN),
  };
  const setup = buildDeckSetup(request, needed, secureRandom);
  if (setup.ok) return ok({ ...setup.value, packs: chosen.map(({ id }) => id) });
  const missing = setup.number ?? 0;
  const held = needed - missing;
  if (builtIn || choices.topUp) {
    return problem(
      setup.reason,
      plural(needed, {
        other: `This table needs # dilemmas, and your topics hold ${held}. Choose more topics in the house rules.`,
      }),
    );
  }
  return problem(
    setup.reason,
    t`${plural({ players: seats }, { one: '# player needs', other: '# players need' })} ${plural(needed, { one: '# dilemma', other: '# dilemmas' })}, and your packs hold ${held}. Write ${missing} more, or turn on “Top up a small pack” in the house rules.`,
  );
}
