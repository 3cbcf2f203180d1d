import { addToCount } from '../../../engine/lists';
import type { ResultRecord } from '../../../records/schemas';
import type { Contest } from './contest';

export interface Standing {
  readonly player: string;
  readonly played: number;
  readonly wins: number;
  /** The wins that drawing each match's winners by lot would give, on average. */
  readonly chance: number;
}

/** The most wins first; among equals, whoever needed fewer matches. */
export function standingsOf(contests: readonly Contest[]): Standing[] {
  const standings = new Map<string, { player: string; played: number; wins: number; chance: number }>();
  for (const { result, entrants } of contests) {
    const chance = result.seats.reduce((winners, { winner }) => winners + Number(winner), 0) / result.seats.length;
    for (const { player, winner } of entrants) {
      const standing = standings.get(player) ?? { player, played: 0, wins: 0, chance: 0 };
      standing.played += 1;
      standing.wins += winner ? 1 : 0;
      standing.chance += chance;
      standings.set(player, standing);
    }
  }
  return [...standings.values()].sort((one, other) => other.wins - one.wins || one.played - other.played);
}

/** Everyone level on the most wins; nobody if no ranked player has won. */
export function leadersOf(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ wins }) => wins > 0 && wins === standings[0]?.wins);
}

/** The players who have played most, for charts that have room for only so many. They keep their order. */
export function regularsOf(standings: readonly Standing[], limit: number): Standing[] {
  const regulars = new Set(standings.toSorted((one, other) => other.played - one.played).slice(0, limit));
  return standings.filter((standing) => regulars.has(standing));
}

/** How many matches each player has sat in, counted or not. */
export function matchesByPlayer(results: readonly ResultRecord[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { seats } of results) {
    for (const player of new Set(seats.map((seat) => seat.player))) {
      if (player !== null) addToCount(counts, player);
    }
  }
  return counts;
}
