import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { shortDate } from '../../../ui/dates';
import { TextField } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { dotted, matchCount, titleText } from '../../../ui/words';
import { regularGamesFirst, searchGames } from '../regulars';
import { FEW_ROWS, HistoryPage, type ListPageProps, Paged } from './HistoryPage';

export function GamesPage({ history, notice }: ListPageProps): JSX.Element {
  const [search, setSearch] = useState('');
  const all = useMemo(() => regularGamesFirst(history), [history.results]);
  const games = searchGames(all, search);
  return (
    <HistoryPage history={history} title={t`Games`} notice={notice}>
      {(all.length > FEW_ROWS || search) && (
        <TextField label={t`Find a game`} value={search} maxLength={MAX_NAME_LENGTH} onInput={setSearch} />
      )}
      {games.length === 0 && (
        <p class="panel quiet">{search ? t`No game has that name.` : t`Every game that was played appears here.`}</p>
      )}
      <Paged items={games} more={t`More games`}>
        {({ key, title, matches, night }) => (
          <ListRow
            key={key}
            title={titleText(title)}
            note={dotted(matchCount(matches), t`last played ${{ date: shortDate(night) }}`)}
            href={history.link('game', key)}
          />
        )}
      </Paged>
    </HistoryPage>
  );
}
