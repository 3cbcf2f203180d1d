import fnv1a from '@sindresorhus/fnv1a';
import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { type Random, shuffle } from '../../../engine/random';
import { ok, type Refusal, type Result, refuse } from '../../../engine/result';
import { BOLD_PACK, BUILT_IN } from '../dilemmas/built-in';

/** Which dilemmas a match is played with. */
export const DeckSetupSchema = v.object({
  family: v.optional(v.boolean(), false),
  /** The topics that are not played with. */
  leftOut: v.optional(v.array(v.string()), []),
  bold: v.optional(v.boolean(), false),
  /** Unseen dilemmas from packs are all dealt before any built-in one. */
  packsFirst: v.optional(v.boolean(), false),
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

interface Card {
  readonly id: string;
}

export interface DealtDilemma {
  readonly id: string;
  /** Only for a dilemma from a pack. Screens look up a built-in one by its id, in the reader's language. */
  readonly text?: string;
}

/** What the players chose at set-up. */
interface DeckRequest {
  readonly family: boolean;
  readonly leftOut?: string[];
  readonly bold?: boolean;
  readonly builtIn: boolean;
  /** Without `builtIn`, the built-in dilemmas follow once the packs run out. */
  readonly topUp: boolean;
  /** The dilemmas of the chosen packs. */
  readonly texts: readonly string[];
  readonly recent: readonly string[];
}

/** Each match stores a copy of its dilemmas from packs, and no match uses more than this. */
const MOST_FROM_PACKS = 300;

/** Dilemmas already seen are dealt oldest first, shuffled in batches of this size so that their order differs. */
const BATCH = 30;

export function builtInDilemmas({ family, leftOut }: Pick<DeckSetup, 'family' | 'leftOut'>): readonly Card[] {
  return BUILT_IN.filter((dilemma) => (dilemma.family || !family) && !leftOut.includes(dilemma.topicId));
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
  const { family, leftOut = [], bold = false, builtIn, topUp, recent } = request;
  const distinct = [...new Map(request.texts.map((text) => [idOf(text), text]))].map(([id, text]) => ({ id, text }));
  const setup = {
    family,
    leftOut,
    bold,
    builtIn: builtIn || topUp ? null : 0,
    packsFirst: !builtIn,
    own: unseenFirst(distinct, recent, random).slice(0, MOST_FROM_PACKS),
  };
  const inDeck = new Set(
    [...packCards(setup), ...builtInDilemmas(setup).slice(0, setup.builtIn ?? undefined)].map(({ id }) => id),
  );
  if (inDeck.size < needed) return refuse('pack-too-small', { number: needed - inDeck.size });
  return ok({ ...setup, recent: recent.filter((id) => inDeck.has(id)) });
}

function packCards({ own, bold }: Pick<DeckSetup, 'own' | 'bold'>): Card[] {
  return [...own, ...(bold ? BOLD_PACK : [])];
}

/**
 * The ids of the first pile, top card first. Every other card is from the chosen packs for as long as they last, so
 * that a small pack is not lost among the built-in dilemmas. The first `dealt` cards make the starting hands.
 */
export function shuffleDilemmas(setup: DeckSetup, dealt: number, random: Random): string[] {
  const { builtIn, packsFirst, recent } = setup;
  const fromPacks = unseenFirst(packCards(setup), recent, random);
  const others = unseenFirst(builtInDilemmas(setup), recent, random).slice(0, builtIn ?? undefined);
  const first = packsFirst ? fromPacks.filter(({ id }) => !recent.includes(id)) : [];
  const pile = [...first, ...alternating(others, fromPacks.slice(first.length))].map(({ id }) => id);
  return [...shuffle(pile.slice(0, dealt), random), ...pile.slice(dealt)];
}

function alternating(one: readonly Card[], other: readonly Card[]): Card[] {
  return range(Math.max(one.length, other.length)).flatMap((at) => [one[at] ?? [], other[at] ?? []].flat());
}

export function dilemmaOf(setup: DeckSetup, id: string): DealtDilemma {
  return setup.own.find((dilemma) => dilemma.id === id) ?? { id };
}

function unseenFirst<T extends Card>(cards: readonly T[], recent: readonly string[], random: Random): T[] {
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
