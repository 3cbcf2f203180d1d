import fnv1a from '@sindresorhus/fnv1a';
import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { type Random, shuffle } from '../../../engine/random';
import { ok, type Refusal, type Result, refuse } from '../../../engine/result';
import { BUILT_IN } from '../dilemmas/built-in';

/** Which dilemmas a match is played with. */
export const DeckSetupSchema = v.object({
  family: v.optional(v.boolean(), false),
  /** How many of the built-in dilemmas go in; null is all of them. */
  builtIn: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))), null),
  /** Copied from the group's packs, so that editing a pack leaves the match alone. */
  own: v.optional(v.array(v.object({ id: v.string(), text: v.string() })), []),
  /** The ids of those packs, which a shared group's other phones then get. */
  packs: v.optional(v.array(v.string())),
  /** The ids that this group has seen, longest ago first. */
  recent: v.optional(v.array(v.string()), []),
});

export type DeckSetup = v.InferOutput<typeof DeckSetupSchema>;

export interface DealtDilemma {
  readonly id: string;
  /** Only for a dilemma from a pack. Screens look up a built-in one by its id, in the reader's language. */
  readonly text?: string;
}

/** What the players chose at set-up. */
interface DeckRequest {
  readonly family: boolean;
  readonly builtIn: boolean;
  /** Without `builtIn`, adds as many built-in dilemmas as the packs lack. */
  readonly topUp: boolean;
  /** The dilemmas of the chosen packs. */
  readonly texts: readonly string[];
  readonly recent: readonly string[];
}

/** Each match stores a copy of its dilemmas from packs, and no match uses more than this. */
const MOST_FROM_PACKS = 300;

/** Dilemmas already seen are dealt oldest first, shuffled in batches of this size so that their order differs. */
const BATCH = 30;

export function builtInDilemmas(family: boolean): readonly { readonly id: string }[] {
  return BUILT_IN.filter((dilemma) => dilemma.family || !family);
}

/** Enough for every hand, and one more a player to draw. */
export function dilemmasNeeded(seats: number, handSize: number): number {
  return seats * (handSize + 1);
}

/** A refusal carries the number of dilemmas that are missing. */
export function buildDeckSetup(
  request: DeckRequest,
  needed: number,
  random: Random,
): Result<DeckSetup, Refusal<'pack-too-small'>> {
  const { family, builtIn, topUp } = request;
  const distinct = [...new Map(request.texts.map((text) => [idOf(text), text]))].map(([id, text]) => ({ id, text }));
  const own = unseenFirst(distinct, request.recent, random).slice(0, MOST_FROM_PACKS);
  const missing = Math.max(0, needed - own.length);
  if (missing > 0 && !builtIn && !topUp) return refuse('pack-too-small', { number: missing });
  const inDeck = new Set([...own, ...builtInDilemmas(family)].map(({ id }) => id));
  return ok({ family, builtIn: builtIn ? null : missing, own, recent: request.recent.filter((id) => inDeck.has(id)) });
}

/** The ids of the first pile, top card first. */
export function shuffleDilemmas({ family, builtIn, own, recent }: DeckSetup, random: Random): string[] {
  const builtInCards = unseenFirst(builtInDilemmas(family), recent, random).slice(0, builtIn ?? undefined);
  return unseenFirst([...own, ...builtInCards], recent, random).map(({ id }) => id);
}

export function dilemmaOf(setup: DeckSetup, id: string): DealtDilemma {
  return setup.own.find((dilemma) => dilemma.id === id) ?? { id };
}

function unseenFirst<Card extends { readonly id: string }>(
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

/** The same text is the same card in any pack. Stored matches hold these ids, so the hash must not change. */
function idOf(text: string): string {
  return `own-${fnv1a(text, { size: 64 }).toString(36)}`;
}
