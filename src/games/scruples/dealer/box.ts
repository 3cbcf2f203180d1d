import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { type Random, shuffle } from '../../../engine/random';
import { ok, type Result, refuse } from '../../../engine/result';
import { DILEMMAS } from '../dilemmas';

/** Which dilemmas a match is played with. */
export const BoxSchema = v.object({
  family: v.optional(v.boolean(), false),
  /** How many of our own dilemmas go in; null is all of them. */
  builtIn: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))), null),
  /** Copied from the group's packs, so that editing a pack leaves the match alone. */
  own: v.optional(v.array(v.object({ id: v.string(), text: v.string() })), []),
  /** The ids that this group has seen, longest ago first. */
  recent: v.optional(v.array(v.string()), []),
});

export type Box = v.InferOutput<typeof BoxSchema>;

export interface Dilemma {
  readonly id: string;
  readonly text: string;
  readonly topic: string | null;
}

export interface Wishes {
  readonly family: boolean;
  readonly builtIn: boolean;
  readonly topUp: boolean;
  readonly texts: readonly string[];
  readonly recent: readonly string[];
}

/** No match gets through more, and each match keeps a copy. */
const MOST_OWN = 300;

/** Seen cards come back oldest first, shuffled in batches so that no match repeats an earlier one. */
const BATCH = 30;

const BUILT_IN = new Map(DILEMMAS.map((dilemma) => [dilemma.id, dilemma]));

export function builtInDilemmas(family: boolean): readonly { readonly id: string }[] {
  return DILEMMAS.filter((dilemma) => dilemma.family || !family);
}

/** Every hand, and a lap's worth to draw from. */
export function dilemmasNeeded(seats: number, handSize: number): number {
  return seats * (handSize + 1);
}

/** A refusal carries the number of dilemmas that are missing. */
export function packBox(wishes: Wishes, needed: number, random: Random): Result<Box> {
  const { family, builtIn, topUp } = wishes;
  const distinct = [...new Map(wishes.texts.map((text) => [idOf(text), text]))].map(([id, text]) => ({ id, text }));
  const own = freshFirst(distinct, wishes.recent, random).slice(0, MOST_OWN);
  const missing = Math.max(0, needed - own.length);
  if (missing > 0 && !builtIn && !topUp) return refuse('pack-too-small', { number: missing });
  const inBox = new Set([...own, ...builtInDilemmas(family)].map(({ id }) => id));
  return ok({ family, builtIn: builtIn ? null : missing, own, recent: wishes.recent.filter((id) => inBox.has(id)) });
}

/** The ids of the first pile, top card first. */
export function shuffleBox({ family, builtIn, own, recent }: Box, random: Random): string[] {
  const ours = freshFirst(builtInDilemmas(family), recent, random).slice(0, builtIn ?? undefined);
  return freshFirst([...own, ...ours], recent, random).map(({ id }) => id);
}

export function dilemmaOf(box: Box, id: string): Dilemma {
  const ours = BUILT_IN.get(id);
  if (ours) return { id, text: ours.text, topic: ours.topic };
  // A match can outlive the release whose dilemmas it was dealt.
  const text = box.own.find((own) => own.id === id)?.text ?? 'A blank card: make up a dilemma of your own.';
  return { id, text, topic: null };
}

function freshFirst<Card extends { readonly id: string }>(
  cards: readonly Card[],
  recent: readonly string[],
  random: Random,
): Card[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const seenIds = new Set(recent);
  const seen = [...seenIds].flatMap((id) => byId.get(id) ?? []);
  const batches = range(Math.ceil(seen.length / BATCH)).map((batch) => seen.slice(batch * BATCH, (batch + 1) * BATCH));
  return [cards.filter(({ id }) => !seenIds.has(id)), ...batches].flatMap((batch) => shuffle(batch, random));
}

/** The same text is the same card in any pack: a 64-bit FNV-1a hash. */
function idOf(text: string): string {
  const hash = new TextEncoder()
    .encode(text)
    .reduce((sofar, byte) => BigInt.asUintN(64, (sofar ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return `own-${hash.toString(36)}`;
}
