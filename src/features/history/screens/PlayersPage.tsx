import { t } from '@lingui/core/macro';
import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, type Player } from '../../../records/schemas';
import { matchesByPlayer } from '../../../records/statistics/win-totals';
import { NameTag } from '../../../ui/Avatar';
import { IconButton } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { searchByName } from '../../../ui/name-search';
import { matchCount } from '../../../ui/words';
import { regularsFirst } from '../regulars';
import { FEW_ROWS, HistoryPage, type ListPageProps, Paged } from './HistoryPage';
import { PlayerDialog } from './PlayerDialog';

export function PlayersPage({ history, notice }: ListPageProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const [search, setSearch] = useState('');
  const played = useMemo(() => matchesByPlayer(history.results), [history.results]);
  const everyone = useMemo(() => regularsFirst(history), [history.players, history.results]);
  const players = searchByName(everyone, search);
  const archived = players.filter((player) => player.archived);
  const row = ({ id }: Player): JSX.Element => (
    <a key={id} class="list-row player-row" href={history.link('player', id)}>
      <NameTag person={history.person(id)} /> <span class="small quiet">{matchCount(played.get(id) ?? 0)}</span>
    </a>
  );
  return (
    <HistoryPage
      history={history}
      title={t`Players`}
      notice={notice}
      tools={!history.sample && <IconButton Icon={UserPlus} label={t`Add a player`} onClick={() => setAdding(true)} />}
    >
      {(everyone.length > FEW_ROWS || search) && (
        <TextField label={t`Find by name`} value={search} maxLength={MAX_NAME_LENGTH} onInput={setSearch} />
      )}
      {search && players.length === 0 && <p class="panel quiet">{t`No player has that name.`}</p>}
      {everyone.length === 0 && (
        <p class="panel quiet">{t`Everyone who is named in a match appears here. You can also add them now.`}</p>
      )}
      <Paged items={players.filter((player) => !player.archived)} more={t`More players`}>
        {row}
      </Paged>
      {archived.length > 0 && (
        <section class="stack">
          <h2 class="history-heading">{t`Archived`}</h2>
          <Paged items={archived} more={t`More archived players`}>
            {row}
          </Paged>
        </section>
      )}
      {adding && <PlayerDialog history={history} onClose={() => setAdding(false)} />}
    </HistoryPage>
  );
}
