import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { MOST_CHARTED } from '../../../game-kit/game-screens';
import { playedMatches } from '../../../game-kit/played-matches';
import { findScreens } from '../../../games/screens';
import type { ResultRecord } from '../../../records/schemas';
import { hasBots } from '../../../records/statistics/counted-match';
import {
  countedMatches,
  type Filter,
  matchesAgainstTheGame,
  type PlayedGame,
} from '../../../records/statistics/filter';
import { regularsOf, winTotalsOf } from '../../../records/statistics/win-totals';
import { readFacts } from '../../../storage/queries';
import { useLoaded } from '../../../ui/Lazy';
import { gameName } from '../../../ui/results/wording';
import { useStore } from '../../../ui/services';
import type { HistoryProps } from '../shown-history';
import { playersLeftOut } from '../wording';

interface GameStatisticsProps extends HistoryProps {
  readonly game: PlayedGame;
  readonly results: readonly ResultRecord[];
  readonly filter: Pick<Filter, 'players' | 'withBots'>;
}

/**
 * A game's own statistics. They leave out matches that were typed in or imported, which have no facts. They are about
 * how people played and not whom they beat, so the switch for bots also lets in matches against bots alone.
 */
export function GameStatistics({ history, game, results, filter }: GameStatisticsProps): ComponentChildren {
  const screens = findScreens(game.game);
  const store = useStore();
  // Where storage cannot be read, History has already said so.
  const loadFacts = (): Promise<ReadonlyMap<string, unknown>> =>
    history.loadFacts?.(game.game) ?? readFacts(store, game.game).catch(() => new Map());
  const loaded = useLoaded(
    async () => screens?.loadStatistics && Promise.all([screens.loadStatistics(), loadFacts()]),
    game.game,
  );

  const content = useMemo(() => {
    if (!loaded) return null;
    const [Statistics, facts] = loaded;
    const known = results.filter((result) => result.game === game.game && facts.has(result.id));
    const againstBots = filter.withBots ? matchesAgainstTheGame(known.filter(hasBots), 'solo', filter.players) : [];
    const counted = [...countedMatches(known, filter), ...againstBots].filter(({ participants }) => participants[0]);
    const matches = playedMatches(counted, facts);
    const winTotals = winTotalsOf(counted);
    const ids = regularsOf(winTotals, MOST_CHARTED).map(({ player }) => player);
    const [people, leftOut] = [history.people(ids), playersLeftOut(ids, winTotals)];
    return (
      matches.length > 0 && (
        <>
          <Statistics matches={matches} person={(id) => people[ids.indexOf(id)] ?? history.person(id)} />
          {leftOut && <p class="small quiet">{leftOut}</p>}
        </>
      )
    );
  }, [loaded, results]);

  if (!screens?.loadStatistics || loaded === undefined) return null;
  return (
    <section class="stack" data-accent={screens.accent}>
      <h2 class="history-heading">{t`More about ${{ game: gameName(game) }}`}</h2>
      {content || (
        <p class="panel quiet">{t`Play this game in Tableside, with named players, to see more statistics here.`}</p>
      )}
    </section>
  );
}
