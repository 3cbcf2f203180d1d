import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { GAMES } from '../../games';
import { gameName } from '../../games/screens';
import { Dialog } from '../../ui/Dialog';
import { shortDate } from '../../ui/dates';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { useStore } from '../../ui/services';
import { dotted, titleText } from '../../ui/words';
import { type NextGame, nextGames } from './next-games';
import type { Tonight } from './use-tonight';

export function NextGameDialog({ tonight, onClose }: { readonly tonight: Tonight; onClose(): void }): JSX.Element {
  const [open] = useStore().openMatches.value;
  const players = tonight.results.at(-1)?.seats.length ?? 0;
  const named = GAMES.filter(({ name }) => name);
  function noteOf({ game: { seats }, lastPlayed, fits }: NextGame): string {
    const played =
      lastPlayed === tonight.night
        ? t`Played tonight`
        : lastPlayed && t`Last played ${{ date: shortDate(lastPlayed) }}`;
    return dotted(played ?? t`Not played yet`, !fits && t`${{ fewest: seats.min }}–${{ most: seats.max }} players`);
  }
  return (
    <Dialog title={t`Next game`} onClose={onClose}>
      {open && (
        <ListRow
          title={titleText(open.bookmark.title)}
          note={t`Resume the open match`}
          href={href('match', open.bookmark.id)}
        />
      )}
      {nextGames(named, tonight.history, players).map((next) => (
        <ListRow key={next.game.id} title={next.game.name} note={noteOf(next)} href={href('new', next.game.id)} />
      ))}
      {GAMES.filter((game) => !named.includes(game)).map(({ id }) => (
        <ListRow key={id} title={gameName(id)} href={href('new', id)} />
      ))}
    </Dialog>
  );
}
