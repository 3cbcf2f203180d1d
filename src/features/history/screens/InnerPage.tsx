import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDay } from '../../../records/statistics/days';
import { gameKey } from '../../../records/statistics/filter';
import { useServices, useStore } from '../../../ui/services';
import { ResultEditor } from '../form/ResultEditor';
import type { HistoryProps } from '../shown-history';
import { SoloPage, TogetherPage } from './AgainstTheGamePage';
import { BestsPage } from './BestsPage';
import { ForfeitsPage } from './ForfeitsPage';
import { GamePage } from './GamePage';
import { GamesPage } from './GamesPage';
import { MatchPage } from './MatchPage';
import { NightPage } from './NightPage';
import { NightsPage } from './NightsPage';
import { PlayerPage } from './PlayerPage';
import { PlayersPage } from './PlayersPage';
import { RivalsPage } from './RivalsPage';
import { ScoresPage } from './ScoresPage';
import { SkillPage } from './SkillPage';
import { WinsPage } from './WinsPage';

const LISTS = new Map([
  ['wins', WinsPage],
  ['rivals', RivalsPage],
  ['skill', SkillPage],
  ['scores', ScoresPage],
  ['records', BestsPage],
  ['together', TogetherPage],
  ['solo', SoloPage],
  ['forfeits', ForfeitsPage],
  ['nights', NightsPage],
  ['games', GamesPage],
  ['players', PlayersPage],
]);

type PageProps = HistoryProps & { readonly page: string; readonly id: string };

/**
 * History's pages below the overview, which load apart from it. A page whose subject goes while it is open is left at
 * that moment. An address whose subject had gone already shows the list that it was in.
 */
export function InnerPage(props: PageProps): ComponentChildren {
  const { history, page, id } = props;
  const List = LISTS.get(page);
  if (List) return <List history={history} />;
  if (page === 'night' && (isDay(id) || history.results.some(({ night }) => night === id)))
    return <NightPage history={history} night={id} />;
  if (page === 'add' && !history.sample) return <ResultEditor history={history} night={id} />;
  if (page === 'player') return <PlayerRoute {...props} />;
  if (page === 'game') return <GameRoute {...props} />;
  if (['match', 'guests', 'correct'].includes(page)) return <MatchRoute {...props} />;
  return <NightsPage history={history} notice={t`History has no page at that address.`} />;
}

/** The value, or the last one that there was. */
function useLastSeen<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}

/** With `back`, it goes to the page before if there is one. */
function Leave({ to, back }: { readonly to: string; readonly back?: boolean }): null {
  const { goBack, replace } = useServices();
  useLayoutEffect(() => (back ? goBack : replace)(to), []);
  return null;
}

function PlayerRoute({ history, id }: PageProps): ComponentChildren {
  // The address of a player who was merged leads to the one that they became.
  const player = history.player(useStore().players.identify.value(id));
  const seen = useLastSeen(player);
  if (player) return <PlayerPage history={history} player={player} />;
  if (seen) return <Leave to={history.link('players')} back />;
  return <PlayersPage history={history} notice={t`That player was deleted, or is not on this phone.`} />;
}

function GameRoute({ history, id }: PageProps): ComponentChildren {
  const game = history.games.find(({ key }) => key === id);
  const seen = useLastSeen(history.results.findLast(({ title }) => gameKey(title) === id));
  if (game) return <GamePage history={history} game={game} />;
  const renamed = seen && history.result(seen.id);
  if (seen) return <Leave to={renamed ? history.link('game', gameKey(renamed.title)) : history.link('games')} />;
  return <GamesPage history={history} notice={t`That game was renamed, or has no matches here.`} />;
}

function MatchRoute({ history, page, id }: PageProps): ComponentChildren {
  const result = history.result(id);
  const night = useLastSeen(result)?.night;
  if (result && page === 'correct' && !history.sample)
    return <ResultEditor history={history} night={result.night} before={result} />;
  if (result) return <MatchPage history={history} result={result} naming={page === 'guests'} />;
  if (!night) return <NightsPage history={history} notice={t`That match was deleted, or is not in this History.`} />;
  const othersLeft = history.results.some((other) => other.night === night);
  return othersLeft ? <Leave to={history.link('night', night)} back /> : <Leave to={history.link()} />;
}
