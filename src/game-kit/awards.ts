import * as v from 'valibot';
import type { Schema } from '../engine/referee';
import type { PlayedMatch } from './game-screens';

/** Something that stood out in one night. */
export interface Award {
  /** "Best liar" */
  readonly title: string;
  readonly players: readonly string[];
  /** What earned it: "Believed in 2 votes". */
  readonly reason: string;
}

/** More people than this sharing an award means that nobody stood out. */
const MOST_SHARING = 2;

/** The matches whose facts fit a game's schema. */
export function withFacts<Facts>(
  schema: Schema<Facts>,
  matches: readonly PlayedMatch[],
): (Omit<PlayedMatch, 'facts'> & { readonly facts: Facts })[] {
  return matches.flatMap((match) => {
    const parsed = v.safeParse(schema, match.facts);
    return parsed.success ? [{ ...match, facts: parsed.output }] : [];
  });
}

/** Adds up the amounts of each named player, and gives the award to the highest total, if anyone stands out. */
export function awardForMost(
  title: string,
  amounts: readonly (readonly [player: string | null | undefined, amount: number])[],
  reason: (total: number) => string,
): Award[] {
  const totals = new Map<string, number>();
  for (const [player, amount] of amounts) if (player) totals.set(player, (totals.get(player) ?? 0) + amount);
  const most = Math.max(0, ...totals.values());
  const players = [...totals.keys()].filter((player) => totals.get(player) === most);
  return most > 0 && players.length <= MOST_SHARING ? [{ title, players, reason: reason(most) }] : [];
}
