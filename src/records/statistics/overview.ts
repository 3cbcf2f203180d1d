import { sum } from '../../engine/lists';
import { OTHER_GAME } from '../own-games';
import { PLAYER_COLOURS } from '../schemas';
import { mostPlayedFirst } from './filter';
import { bestPartnerIn, frequentPartnersFirst, type Partnership } from './partners';
import { type PeriodTotals, RECENT_NIGHTS } from './period-totals';
import { frequentRivalsFirst, nemesisIn, type Rivalry } from './rivals';
import { leadersOf, mostWinsFirst, type Wins } from './win-totals';

/** How many games get a tab. */
export const GAME_TABS = 3;

interface WinsOverTime {
  readonly by: 'night' | 'match';
  /** The nights, or the titles of one night's matches. */
  readonly labels: readonly string[];
  /** For each of the leading players, their wins so far: 0 at the start, and then after each step. */
  readonly series: readonly { readonly player: string; readonly values: readonly number[] }[];
}

/** All that History's first page shows. `games` has our own, and only as many others as can get a tab. */
export interface Overview extends Pick<PeriodTotals, 'games' | 'plays' | 'forfeits' | 'forfeitsOwed' | 'recentNights'> {
  /** How many players have a match that counts. */
  readonly players: number;
  readonly leaders: readonly Wins[];
  /** The leader's or, as the leader often has none, the runner-up's. */
  readonly nemesis: { readonly player: string; readonly rivalry: Rivalry } | undefined;
  /** The leader's. */
  readonly bestPartner: Partnership | undefined;
  readonly chart: WinsOverTime;
}

/** `periods` follow one another in time. */
export function overviewOf(periods: readonly PeriodTotals[]): Overview {
  const wins = mostWinsFirst(
    added(
      periods.flatMap(({ wins }) => wins),
      'player',
      ['played', 'wins'],
    ),
  );
  const games = mostPlayedFirst(
    added(
      periods.flatMap(({ games }) => games),
      'key',
      ['matches'],
    ),
  );
  const others = games.filter(({ game }) => game === OTHER_GAME).slice(0, GAME_TABS);
  const leaders = leadersOf(wins);
  const [leader] = leaders;
  const nemeses = wins.slice(0, leader ? 2 : 0).flatMap(({ player }) => {
    const rivalries = periods.flatMap((period) => period.rivalries.get(player) ?? []);
    const rivalry = nemesisIn(frequentRivalsFirst(added(rivalries, 'rival', ['ahead', 'behind', 'tied'])));
    return rivalry ? [{ player, rivalry }] : [];
  });
  const partnerships = periods.flatMap((period) => (leader && period.partnerships.get(leader.player)) ?? []);
  return {
    games: games.filter((game) => game.game !== OTHER_GAME || others.includes(game)),
    plays: [...new Set(periods.flatMap(({ plays }) => plays))],
    forfeits: sum(periods.map(({ forfeits }) => forfeits)),
    forfeitsOwed: sum(periods.map(({ forfeitsOwed }) => forfeitsOwed)),
    recentNights: periods.flatMap(({ recentNights }) => recentNights).slice(-RECENT_NIGHTS),
    players: wins.length,
    leaders,
    nemesis: nemeses[0],
    bestPartner: bestPartnerIn(frequentPartnersFirst(added(partnerships, 'partner', ['played', 'wins']))),
    chart: winsOverTime(periods, wins.slice(0, PLAYER_COLOURS)),
  };
}

/** One row for each value of `key`, with these counts summed and its other fields from the last. */
function added<Count extends string, Row extends Record<Count, number>>(
  rows: readonly Row[],
  key: keyof Row,
  counts: readonly Count[],
): Row[] {
  const totals = new Map<unknown, Row>();
  for (const row of rows) {
    const before = totals.get(row[key]);
    const sums = before ? counts.map((count) => [count, before[count] + row[count]]) : [];
    totals.set(row[key], { ...row, ...Object.fromEntries(sums) });
  }
  return [...totals.values()];
}

function winsOverTime(periods: readonly PeriodTotals[], charted: readonly Wins[]): WinsOverTime {
  const by = sum(periods.map(({ nightSteps }) => nightSteps.length)) > 1 ? 'night' : 'match';
  const stepsOf = (period: PeriodTotals) => (by === 'night' ? period.nightSteps : period.matchSteps);
  const series = charted.map(({ player }) => {
    const values = [0];
    let wins = 0;
    for (const period of periods) {
      const position = period.wins.findIndex((each) => each.player === player);
      for (const { winners } of stepsOf(period)) {
        for (const winner of winners) if (winner === position) wins += 1;
        values.push(wins);
      }
    }
    return { player, values };
  });
  return { by, labels: periods.flatMap((period) => stepsOf(period).map(({ label }) => label)), series };
}
