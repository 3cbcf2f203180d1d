import { t } from '@lingui/core/macro';
import { Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../engine/game';
import { GAMES } from '../../games';
import { findScreens, gameName } from '../../games/screens';
import { Button, IconButton } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { StoreContext, useServices } from '../../ui/services';
import { dotted } from '../../ui/words';
import type { OpenedStore } from '../open-store';
import { InstallOffer } from './InstallOffer';
import './home.css';

interface HomeProps {
  readonly parts: OpenedStore['parts'] | null;
}

export function Home({ parts }: HomeProps): JSX.Element {
  const tiles = GAMES.filter(({ id }) => findScreens(id)?.Art);
  const rows = GAMES.filter((game) => !tiles.includes(game));
  const { hints } = useServices();
  // Finishing a match dismisses its game's hints. Unlike History, that is known before the first paint.
  const newcomer = !GAMES.some(({ id }) => hints.isDismissed(id));
  const hasOpenMatch = Boolean(useContext(StoreContext)?.openMatches.value.length);
  const lessons = newcomer && <LessonLinks games={tiles} />;
  return (
    <div class="page home">
      <Screen
        title="Tableside"
        subtitle={newcomer && !hasOpenMatch ? t`Scores your card games, or deals them.` : undefined}
        tools={<IconButton Icon={Settings} label={t`Settings`} href="#/settings" />}
        footer={
          <div class="home-foot">
            {parts ? <parts.TonightLink otherwise={lessons} /> : lessons}
            <Reminder parts={parts} />
          </div>
        }
      >
        {parts && <parts.OpenMatches />}
        <div class="home-games">
          {tiles.map((game) => (
            <GameTile key={game.id} game={game} />
          ))}
        </div>
        <div class="home-rows">
          {rows.map(({ id }) => (
            <ListRow key={id} title={gameName(id)} note={findScreens(id)?.blurb()} href={href('new', id)} />
          ))}
          <RoomLinks />
        </div>
      </Screen>
    </div>
  );
}

function LessonLinks({ games }: { readonly games: readonly Game[] }): JSX.Element {
  return (
    <p class="home-lessons">
      {t`Try a hand`}
      {games.map(({ id, name: game }) => (
        <a
          key={id}
          href={href('learn', id)}
          aria-label={t`Try a hand of ${game}`}
          data-accent={findScreens(id)?.accent}
        >
          {game}
        </a>
      ))}
    </p>
  );
}

/** A room that is going on takes the place of the link that would begin one. */
function RoomLinks(): JSX.Element {
  const { hosting, visiting } = useServices().rooms;
  return (
    <>
      <a class="home-room" href="#/room" data-live={hosting.value || undefined}>
        {hosting.value ? t`Room is open` : t`Open a room`}
      </a>
      <a class="home-room" href={visiting.value ?? '#/join'} data-live={visiting.value ? true : undefined}>
        {visiting.value ? t`Back to room` : t`Join a room`}
      </a>
    </>
  );
}

/** One at a time: an update, then a backup, then installing. */
function Reminder({ parts }: HomeProps): JSX.Element | null {
  const update = useServices().pendingUpdate.value;
  if (!update) return parts && <parts.BackupReminder otherwise={<InstallOffer />} />;
  return (
    <div class="banner" role="status">
      <p>{t`A new version is ready. Updating keeps your open matches.`}</p>
      <Button kind="quiet" onClick={update}>
        {t`Update`}
      </Button>
    </div>
  );
}

function GameTile({ game }: { readonly game: Game }): JSX.Element | null {
  const screens = findScreens(game.id);
  if (!screens?.Art) return null;
  return (
    <a class="home-game" href={href('new', game.id)} data-accent={screens.accent}>
      <span>
        <span class="display">{game.name}</span>{' '}
        <span class="small quiet">
          {dotted(t`${{ fewest: game.seats.min }}–${{ most: game.seats.max }} players`, screens.blurb())}
        </span>
      </span>
      <span class="home-art" aria-hidden>
        <screens.Art />
      </span>
    </a>
  );
}
