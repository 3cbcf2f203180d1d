import * as v from 'valibot';
import type { PlayedMatch } from '../../../../game-kit/game-screens';
import { FactsSchema } from '../../rules/facts';

export interface Rate {
  hits: number;
  tries: number;
}

export interface ChallengeResults {
  won: number;
  tied: number;
  lost: number;
}

/** One player's totals over their matches of Scruples. */
export interface PlayerTotals {
  readonly player: string;
  matches: number;
  /** Matches in which they pleaded the Fifth, out of those in which pleas were followed. */
  readonly fifths: Rate;
  /** Their right guesses, out of the questions that they asked. */
  readonly asking: Rate;
  /** Other players' right guesses, out of the questions that they answered. */
  readonly answering: Rate;
  /** The same as `asking`, for each player whom they asked. */
  readonly askingEach: Map<string, Rate>;
  readonly accusing: ChallengeResults;
  readonly defending: ChallengeResults;
}

const noRate = (): Rate => ({ hits: 0, tries: 0 });
const noChallenges = (): ChallengeResults => ({ won: 0, tied: 0, lost: 0 });

function add(rate: Rate | undefined, hits: number, tries: number): void {
  if (!rate) return;
  rate.hits += hits;
  rate.tries += tries;
}

/** Whoever has played most comes first. A question or a challenge with a guest counts for the player, but for no pair. */
export function totalsOf(matches: readonly PlayedMatch[]): PlayerTotals[] {
  const players = new Map<string, PlayerTotals>();
  const totalsFor = (player: string): PlayerTotals => {
    const totals = players.get(player) ?? {
      player,
      matches: 0,
      fifths: noRate(),
      asking: noRate(),
      answering: noRate(),
      askingEach: new Map(),
      accusing: noChallenges(),
      defending: noChallenges(),
    };
    players.set(player, totals);
    return totals;
  };

  for (const match of matches) {
    const parsed = v.safeParse(FactsSchema, match.facts);
    if (!parsed.success) continue;
    const { predictions, challenges, fifths, notFollowed } = parsed.output;
    const seats = match.players.map((player) => (player === null ? undefined : totalsFor(player)));
    for (const [seat, totals] of seats.entries()) {
      if (totals) totals.matches += 1;
      if (!notFollowed?.includes('fifths')) add(totals?.fifths, fifths.includes(seat) ? 1 : 0, 1);
    }
    for (const [from, to, asked, matched] of predictions) {
      const [asker, answerer] = [seats[from], seats[to]];
      add(asker?.asking, matched, asked);
      add(answerer?.answering, matched, asked);
      if (!asker || !answerer || asker === answerer) continue;
      const pair = asker.askingEach.get(answerer.player) ?? noRate();
      asker.askingEach.set(answerer.player, pair);
      add(pair, matched, asked);
    }
    for (const [challenger, defendant, winner] of challenges) {
      const score = (seat: number, results: ChallengeResults | undefined): void => {
        if (results) results[winner === null ? 'tied' : winner === seat ? 'won' : 'lost'] += 1;
      };
      score(challenger, seats[challenger]?.accusing);
      score(defendant, seats[defendant]?.defending);
    }
  }
  return [...players.values()].sort((one, other) => other.matches - one.matches);
}

/** How many of the matches followed only challenges, for some or all of the time. */
export function partlyFollowed(matches: readonly PlayedMatch[]): number {
  return matches.filter(({ facts }) => v.is(FactsSchema, facts) && facts.notFollowed).length;
}

export function winRate({ won, tied, lost }: ChallengeResults): Rate {
  return { hits: won, tries: won + tied + lost };
}

/** Everyone starts with one hit in three tries, so that 1 of 1 does not outrank 9 of 10. Null if nobody has a hit. */
export function bestBy<T>(items: readonly T[], rateOf: (item: T) => Rate): T | null {
  const weightedRate = (item: T): number => (rateOf(item).hits + 1) / (rateOf(item).tries + 3);
  return (
    items.filter((item) => rateOf(item).hits > 0).sort((one, other) => weightedRate(other) - weightedRate(one))[0] ??
    null
  );
}
