import * as v from 'valibot';
import { addToCount, range, sum } from '../../../../engine/lists';
import { nameKey } from '../../../../engine/text';
import type { PlayedMatch } from '../../../../game-kit/game-screens';
import { HIGHEST_CARD } from '../../rules/cards';
import { type Facts, FactsSchema } from '../../rules/facts';

export interface PlayerTotals {
  readonly id: string;
  matches: number;
  /** Those whose melds are all known. Only they count in `dealt`, `taken` and `dealtTo`. */
  followedMatches: number;
  /** Points laid in front of anyone, guests included. */
  dealt: number;
  taken: number;
  bigLosses: number;
  /** By the other player's id, for everyone they have played with. */
  readonly dealtTo: Map<string, number>;
  readonly patterns: Map<string, number>;
}

interface InventionTotals {
  readonly name: string;
  /** Who proposed it first, and with which cards. */
  readonly inventor: string;
  readonly cards: readonly number[];
  accepted: number;
  rejected: number;
}

type BiggestMeld = NonNullable<Facts['biggest']> & {
  readonly by: string;
  readonly on: string | null;
  readonly match: string;
};

export interface Totals {
  /** Those with the most matches first. */
  readonly players: readonly PlayerTotals[];
  readonly patterns: ReadonlyMap<string, number>;
  readonly biggest: BiggestMeld | null;
  readonly inventions: readonly InventionTotals[];
  /** How often each number came up, from 1. */
  readonly rolls: readonly number[];
  /** The numbers of sides that the die had: 14 with the small deck. */
  readonly sides: ReadonlySet<number>;
  /** How many matches had points entered without their melds. */
  readonly scoresOnly: number;
}

export function mostFirst(counts: ReadonlyMap<string, number>): [string, number][] {
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** Adds up Scrummy's facts. What guests, bots and players outside the filter did is left out. */
export function addUpMatches(matches: readonly PlayedMatch[]): Totals {
  const players = new Map<string, PlayerTotals>();
  const patterns = new Map<string, number>();
  const inventions = new Map<string, InventionTotals>();
  const rolls = range(HIGHEST_CARD).fill(0);
  const sides = new Set<number>();
  let scoresOnly = 0;
  let biggest: BiggestMeld | null = null;

  for (const match of matches.toSorted((a, b) => (a.night < b.night ? -1 : Number(a.night > b.night)))) {
    const parsed = v.safeParse(FactsSchema, match.facts);
    if (!parsed.success) continue;
    const facts = parsed.output;
    if (facts.scoresOnly) scoresOnly += 1;
    sides.add(facts.rolls.length);
    for (const at of rolls.keys()) rolls[at] = (rolls[at] ?? 0) + (facts.rolls[at] ?? 0);
    for (const [seat, id] of match.players.entries()) {
      if (id === null) continue;
      const player = players.get(id) ?? newPlayer(id);
      players.set(id, player);
      addSeat(player, seat, facts, match.players);
      for (const pattern of facts.patterns[seat] ?? []) addToCount(patterns, pattern);
    }
    for (const { seat, name, cards, accepted } of facts.invented) {
      const inventor = match.players[seat];
      if (!inventor) continue;
      const invention = inventions.get(nameKey(name)) ?? { name, inventor, cards, accepted: 0, rejected: 0 };
      inventions.set(nameKey(name), invention);
      invention[accepted ? 'accepted' : 'rejected'] += 1;
    }
    const by = facts.biggest && match.players[facts.biggest.seat];
    if (facts.biggest && by && (!biggest || sum(facts.biggest.cards) > sum(biggest.cards))) {
      biggest = { ...facts.biggest, by, on: match.players[facts.biggest.to] ?? null, match: match.id };
    }
  }
  return {
    players: [...players.values()].sort((a, b) => b.matches - a.matches),
    patterns,
    biggest,
    inventions: [...inventions.values()].sort((a, b) => b.accepted - a.accepted),
    rolls: rolls.slice(0, Math.max(0, ...sides)),
    sides,
    scoresOnly,
  };
}

function newPlayer(id: string): PlayerTotals {
  return {
    id,
    matches: 0,
    followedMatches: 0,
    dealt: 0,
    taken: 0,
    bigLosses: 0,
    dealtTo: new Map(),
    patterns: new Map(),
  };
}

function addSeat(player: PlayerTotals, seat: number, facts: Facts, ids: PlayedMatch['players']): void {
  const dealt = facts.dealt[seat] ?? [];
  player.matches += 1;
  player.bigLosses += Number(facts.bigLosers.includes(seat));
  for (const pattern of facts.patterns[seat] ?? []) addToCount(player.patterns, pattern);
  if (facts.scoresOnly) return;
  player.followedMatches += 1;
  player.dealt += sum(dealt);
  player.taken += sum(facts.dealt.map((row) => row[seat] ?? 0));
  for (const [to, id] of ids.entries()) if (id !== null && to !== seat) addToCount(player.dealtTo, id, dealt[to] ?? 0);
}
