import { t } from '@lingui/core/macro';
import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { IconButton } from '../../../ui/Button';
import { alphabetical, matchCount } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { matchesByPlayer } from '../statistics/win-totals';
import { HistoryPage, Paged } from './HistoryPage';
import { PlayerDialog } from './player-dialogs';

export function PlayersPage({ history }: HistoryProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const played = matchesByPlayer(history.results);
  const players = history.players.toSorted((one, other) => alphabetical(one.name, other.name));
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
      tools={!history.sample && <IconButton Icon={UserPlus} label={t`Add a player`} onClick={() => setAdding(true)} />}
    >
      {players.length === 0 && (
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
