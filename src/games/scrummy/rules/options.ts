import * as v from 'valibot';
import { HINTS_OPTION } from '../../../engine/coach';
import { DECKS, type DeckKind } from './cards';
import type { Tier } from './patterns';

export const USUAL_TARGET: Readonly<Record<DeckKind, number>> = { '120-cards': 200, '90-cards': 110 };

export const HIGHEST_TARGET = 999;
export const LONGEST_FORFEIT = 80;

export const OptionsSchema = v.pipe(
  v.object({
    deck: v.optional(v.picklist(DECKS), '120-cards'),
    target: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HIGHEST_TARGET))),
    strictness: v.optional(v.picklist(['standard', 'strict', 'loose']), 'standard'),
    refill: v.optional(v.picklist(['when-empty', 'every-turn']), 'when-empty'),
    forfeit: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_FORFEIT)), ''),
    payer: v.optional(v.picklist(['big-loser', 'everyone-else']), 'big-loser'),
    die: v.optional(v.picklist(['app', 'real']), 'app'),
    ...HINTS_OPTION,
  }),
  v.transform((options) => ({ ...options, target: options.target ?? USUAL_TARGET[options.deck] })),
);

export type Options = v.InferOutput<typeof OptionsSchema>;

const WITHOUT_VOTE: Readonly<Record<Options['strictness'], readonly Tier[]>> = {
  strict: ['plain'],
  standard: ['plain', 'famous'],
  loose: ['plain', 'famous', 'obscure'],
};

export function passesWithoutVote(strictness: Options['strictness'], tier: Tier): boolean {
  return WITHOUT_VOTE[strictness].includes(tier);
}
