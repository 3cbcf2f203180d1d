import * as v from 'valibot';
import type { PlayedMatch } from '../../../../game-kit/game-screens';
import { FactsSchema } from '../../rules/facts';

export interface Rate {
  hits: number;
  tries: number;
}

export interface Trials {
  won: number;
  tied: number;
  lost: number;
}

/** One player's Scruples so far. */
export interface PlayerRecord {
  readonly player: string;
  /** Fifths spent, of matches played. */
  readonly fifths: Rate;
  /** Matches, of the questions that they put. */
  readonly asking: Rate;
  /** Matches, of the questions that they answered. */
  readonly answering: Rate;
  /** The same as `asking`, by the player who answered. */
  readonly reading: Map<string, Rate>;
  readonly accusing: Trials;
  readonly defending: Trials;
}

const noRate = (): Rate => ({ hits: 0, tries: 0 });
const noTrials = (): Trials => ({ won: 0, tied: 0, lost: 0 });

function add(rate: Rate | undefined, hits: number, tries: number): void {
  if (!rate) return;
  rate.hits += hits;
  rate.tries += tries;
}

/** The busiest first. A question or a challenge with a guest counts for the player, but for no pair. */
export function recordsOf(matches: readonly PlayedMatch[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  const recordOf = (player: string): PlayerRecord => {
    const record = records.get(player) ?? {
      player,
      fifths: noRate(),
      asking: noRate(),
      answering: noRate(),
      reading: new Map(),
      accusing: noTrials(),
      defending: noTrials(),
    };
    records.set(player, record);
    return record;
  };

  for (const match of matches) {
    const parsed = v.safeParse(FactsSchema, match.facts);
    if (!parsed.success) continue;
    const { predictions, challenges, fifths } = parsed.output;
    const seats = match.players.map((player) => (player === null ? undefined : recordOf(player)));
    for (const [seat, record] of seats.entries()) add(record?.fifths, fifths.includes(seat) ? 1 : 0, 1);
    for (const [from, to, asked, matched] of predictions) {
      const [asker, answerer] = [seats[from], seats[to]];
      add(asker?.asking, matched, asked);
      add(answerer?.answering, matched, asked);
      if (!asker || !answerer || asker === answerer) continue;
      const pair = asker.reading.get(answerer.player) ?? noRate();
      asker.reading.set(answerer.player, pair);
      add(pair, matched, asked);
    }
    for (const [challenger, defendant, winner] of challenges) {
      const score = (seat: number, trials: Trials | undefined): void => {
        if (trials) trials[winner === null ? 'tied' : winner === seat ? 'won' : 'lost'] += 1;
      };
      score(challenger, seats[challenger]?.accusing);
      score(defendant, seats[defendant]?.defending);
    }
  }
  return [...records.values()].sort((one, other) => other.fifths.tries - one.fifths.tries);
}

export function winRate({ won, tied, lost }: Trials): Rate {
  return { hits: won, tries: won + tied + lost };
}

/** Everyone starts with one hit in three tries, so that 1 of 1 does not outrank 9 of 10. Null if nobody has a hit. */
export function bestBy<T>(items: readonly T[], rateOf: (item: T) => Rate): T | null {
  const merit = (item: T): number => (rateOf(item).hits + 1) / (rateOf(item).tries + 3);
  return items.filter((item) => rateOf(item).hits > 0).sort((one, other) => merit(other) - merit(one))[0] ?? null;
}
