import * as v from 'valibot';
import type { PlayedMatch } from '../../../game-kit/game-screens';
import { FactsSchema, type SeatFacts } from '../rules/outcome';

const COUNTS = ['screams', 'screamsHeld', 'challenges', 'bluffsCaught', 'challenged', 'caughtBluffing'] as const;

/** One player's figures, added up over many matches of Scream!. */
export interface PlayerTotals extends Record<(typeof COUNTS)[number], number> {
  readonly player: string;
  matches: number;
  rounds: number;
  points: number;
  /** Rounds played as "Rounds only", whose challenges are unknown. */
  lighterRounds: number;
  /** Rounds that scored nothing. */
  zeroes: number;
  /** The lowest campsite turned up, and the first night on which it was. */
  lowest: { readonly sum: number; readonly night: string } | null;
}

function blank(player: string): PlayerTotals {
  const counts = { screams: 0, screamsHeld: 0, challenges: 0, bluffsCaught: 0, challenged: 0, caughtBluffing: 0 };
  return { player, ...counts, matches: 0, rounds: 0, points: 0, lighterRounds: 0, zeroes: 0, lowest: null };
}

function add(totals: PlayerTotals, facts: SeatFacts, night: string): void {
  for (const count of COUNTS) totals[count] += facts[count];
  totals.matches += 1;
  totals.lighterRounds += facts.lighterRounds ?? 0;
  for (const score of facts.scores) {
    totals.rounds += 1;
    totals.points += score;
    if (score === 0) totals.zeroes += 1;
  }
  for (const sum of facts.sums) {
    const { lowest } = totals;
    if (!lowest || sum < lowest.sum || (sum === lowest.sum && night < lowest.night)) totals.lowest = { sum, night };
  }
}

/** Guests, and matches known only by their result, are left out. */
export function playerTotalsOf(matches: readonly PlayedMatch[]): PlayerTotals[] {
  const allTotals = new Map<string, PlayerTotals>();
  for (const { players, facts, night } of matches) {
    if (!v.is(FactsSchema, facts)) continue;
    for (const [seat, player] of players.entries()) {
      const own = facts[seat];
      if (player === null || !own) continue;
      const totals = allTotals.get(player) ?? blank(player);
      add(totals, own, night);
      allTotals.set(player, totals);
    }
  }
  return [...allTotals.values()];
}
