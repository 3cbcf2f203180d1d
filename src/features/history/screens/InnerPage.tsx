import type { ComponentChildren } from 'preact';
import { useStore } from '../../../ui/services';
import type { HistoryProps } from '../shown-history';
import { BestsPage } from './BestsPage';
import { ForfeitsPage } from './ForfeitsPage';
import { Missing } from './HistoryPage';
import { MatchPage } from './MatchPage';
import { NightPage } from './NightPage';
import { NightsPage } from './NightsPage';
import { PlayerPage } from './PlayerPage';
import { PlayersPage } from './PlayersPage';
import { ResultEditor } from './ResultEditor';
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
  ['nights', NightsPage],
  ['forfeits', ForfeitsPage],
  ['players', PlayersPage],
]);

/** History's pages below the overview, which load apart from it. */
export function InnerPage({
  history,
  page,
  id,
}: HistoryProps & { readonly page: string; readonly id: string }): ComponentChildren {
  const { players } = useStore();
  const List = LISTS.get(page);
  if (List) return <List history={history} />;
  if (page === 'night') return <NightPage history={history} night={id} />;
  if (page === 'add' && !history.sample) return <ResultEditor history={history} night={id} />;

  // The address of a player who was merged leads to the one that they became.
  const player = page === 'player' ? history.player(players.identify.value(id)) : undefined;
  if (player) return <PlayerPage history={history} player={player} />;

  const result = history.result(id);
  if (result && (page === 'match' || page === 'guests'))
    return <MatchPage history={history} result={result} naming={page === 'guests'} />;
  if (result && page === 'correct' && !history.sample)
    return <ResultEditor history={history} night={result.night} before={result} />;
  return <Missing history={history} />;
}
