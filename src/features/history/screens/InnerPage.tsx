import type { ComponentChildren } from 'preact';
import type { LedgerProps } from '../ledger';
import { ForfeitsPage } from './ForfeitsPage';
import { MatchPage } from './MatchPage';
import { NightPage } from './NightPage';
import { NightsPage } from './NightsPage';
import { Missing } from './Page';
import { PlayerPage } from './PlayerPage';
import { PlayersPage } from './PlayersPage';
import { RecordsPage } from './RecordsPage';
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
  ['records', RecordsPage],
  ['nights', NightsPage],
  ['forfeits', ForfeitsPage],
  ['players', PlayersPage],
]);

/** History's pages below the overview, which load apart from it. */
export function InnerPage({
  ledger,
  page,
  id,
}: LedgerProps & { readonly page: string; readonly id: string }): ComponentChildren {
  const List = LISTS.get(page);
  if (List) return <List ledger={ledger} />;
  if (page === 'night') return <NightPage ledger={ledger} night={id} />;
  if (page === 'add' && !ledger.sample) return <ResultEditor ledger={ledger} night={id} />;

  const player = page === 'player' ? ledger.player(id) : undefined;
  if (player) return <PlayerPage ledger={ledger} player={player} />;

  const result = ledger.results.find((match) => match.id === id);
  if (result && (page === 'match' || page === 'guests'))
    return <MatchPage ledger={ledger} result={result} naming={page === 'guests'} />;
  if (result && page === 'correct' && !ledger.sample)
    return <ResultEditor ledger={ledger} night={result.night} before={result} />;
  return <Missing ledger={ledger} />;
}
