import * as v from 'valibot';

// A stand-in is an action of our own, for a card whose published action we do not know.
export const CLAIM_STAND_INS = ['high', 'odd', 'pair'] as const;
export const OTHER_STAND_INS = ['peek', 'swap', 'scout', 'gift'] as const;
export const CLAIM_CARDS = [8, 9, 10] as const;
export const OTHER_CARDS = [5, 11, 12, 13] as const;

const STAND_INS = [...CLAIM_STAND_INS, ...OTHER_STAND_INS] as const;

/** The 6 (`look`) and the 7 (`name`) are the publisher's. */
export const ACTIONS = ['look', 'name', ...STAND_INS] as const;

export type Action = (typeof ACTIONS)[number];
export type StandIn = (typeof STAND_INS)[number];

function orderOf(standIns: readonly StandIn[]): v.GenericSchema<unknown, StandIn[]> {
  const isOrder = (order: StandIn[]): boolean =>
    order.length === standIns.length && standIns.every((standIn) => order.includes(standIn));
  return v.optional(v.pipe(v.array(v.picklist(STAND_INS)), v.check(isOrder)), () => [...standIns]);
}

export const SetupSchema = v.object({
  /** Whether players remember their cards themselves, or are shown all that they have seen. */
  memory: v.optional(v.picklist(['own', 'shown']), 'own'),
  /** The actions of `CLAIM_CARDS` and of `OTHER_CARDS`, in that order. */
  claims: orderOf(CLAIM_STAND_INS),
  others: orderOf(OTHER_STAND_INS),
  off: v.optional(v.array(v.picklist(STAND_INS)), () => []),
});

export type Setup = v.InferOutput<typeof SetupSchema>;

export function actionOf({ claims, others, off }: Setup, value: number): Action | null {
  if (value === 6) return 'look';
  if (value === 7) return 'name';
  const at = (cards: readonly number[]): number => cards.indexOf(value);
  const standIn = claims[at(CLAIM_CARDS)] ?? others[at(OTHER_CARDS)];
  return standIn && !off.includes(standIn) ? standIn : null;
}
