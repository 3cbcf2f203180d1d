import { pushToGroup } from '../../engine/lists';
import type { ResultRecord } from '../schemas';
import { type CountedMatch, isOwed, type Play, playOf, wasPlayed } from './counted-match';
import { countedMatches, type Filter, gamesAsMet, matchesWithPartners, type PlayedGame } from './filter';
import { countedNights, listedNights, type Night } from './nights';
import { type Partnership, partnershipsAsMet } from './partners';
import { type Rivalry, rivalriesAsMet } from './rivals';
import { type Wins, winTotalsAsMet, winTotalsOf } from './win-totals';

/** How many nights History's first page lists. */
export const RECENT_NIGHTS = 2;

type Counting = Pick<Filter, 'players' | 'withBots'>;

export interface NightTotals {
  readonly night: string;
  readonly matches: number;
  /** The most wins first. */
  readonly wins: readonly Wins[];
}

/** One step of the chart of wins. */
interface ChartStep {
  /** A night, or a match's title. */
  readonly label: string;
  /** A player once for each win, by their position in the period's `wins`. */
  readonly winners: readonly number[];
}

/**
 * What History's first page needs of a run of whole nights. Each list is in the order of first appearance, so that the
 * totals of periods that follow one another add up to those of them all.
 */
export interface PeriodTotals {
  readonly games: readonly PlayedGame[];
  readonly plays: readonly Play[];
  readonly forfeits: number;
  readonly forfeitsOwed: number;
  readonly recentNights: readonly NightTotals[];
  readonly wins: readonly Wins[];
  readonly rivalries: ReadonlyMap<string, readonly Rivalry[]>;
  readonly partnerships: ReadonlyMap<string, readonly Partnership[]>;
  readonly nightSteps: readonly ChartStep[];
  /** Only where there is one night, which is then charted match by match. */
  readonly matchSteps: readonly ChartStep[];
}

/** `results` are in their order of play. */
export function periodTotalsOf(results: readonly ResultRecord[], counting: Counting): PeriodTotals {
  const counted = countedMatches(results, counting);
  const wins = winTotalsAsMet(counted).map(onlyWins);
  const positions = new Map(wins.map(({ player }, at) => [player, at]));
  const step = (label: string, matches: readonly CountedMatch[]): ChartStep => ({
    label,
    winners: matches.flatMap(({ participants }) =>
      participants.flatMap(({ player, winner }) => (winner ? (positions.get(player) ?? []) : [])),
    ),
  });
  const nights = countedNights(counted);
  return {
    games: gamesAsMet(results),
    plays: [...new Set(results.filter(wasPlayed).map(playOf))].filter((play) => play !== null),
    ...forfeitsIn(results),
    recentNights: listedNights(results, [])
      .slice(-RECENT_NIGHTS)
      .map((night) => nightTotalsOf(night, counting)),
    wins,
    rivalries: forEachPlayer(counted, rivalriesAsMet),
    partnerships: forEachPlayer(matchesWithPartners(results, counting.withBots), partnershipsAsMet),
    nightSteps: nights.map(({ night, matches }) => step(night, matches)),
    matchSteps: nights.length === 1 ? counted.map((match) => step(match.result.title, [match])) : [],
  };
}

export function forfeitsIn(results: readonly ResultRecord[]): Pick<PeriodTotals, 'forfeits' | 'forfeitsOwed'> {
  return { forfeits: results.filter(({ forfeit }) => forfeit).length, forfeitsOwed: results.filter(isOwed).length };
}

export function nightTotalsOf({ night, matches }: Night<ResultRecord>, counting: Counting): NightTotals {
  return { night, matches: matches.length, wins: winTotalsOf(countedMatches(matches, counting)).map(onlyWins) };
}

function onlyWins({ player, played, wins }: Wins): Wins {
  return { player, played, wins };
}

function forEachPlayer<T>(
  matches: readonly CountedMatch[],
  count: (own: readonly CountedMatch[], player: string) => T,
): Map<string, T> {
  const byPlayer = new Map<string, CountedMatch[]>();
  for (const match of matches) for (const { player } of match.participants) pushToGroup(byPlayer, player, match);
  return new Map([...byPlayer].map(([player, own]) => [player, count(own, player)]));
}
