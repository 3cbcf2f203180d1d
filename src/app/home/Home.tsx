import { QrCode, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../engine/game';
import { GAMES } from '../../games';
import { findScreens } from '../../games/screens';
import { applyUpdate } from '../../platform/updates';
import { Button, IconButton } from '../../ui/Button';
import { lazy } from '../../ui/Lazy';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { stored } from '../stored';
import { InstallOffer } from './InstallOffer';
import './home.css';

const Tonight = lazy(async () => (await import('../../features/history/Tonight')).Tonight);

export function Home(): JSX.Element {
  const parts = stored.value;
  const update = applyUpdate.value;
  return (
    <Screen
      title="Tableside"
      tools={<IconButton Icon={Settings} label="Settings" href="#/settings" />}
      footer={
        <div class="home-foot">
          {update && (
            <div class="banner" role="status">
              <p>A new version is ready. Open matches carry over.</p>
              <Button kind="quiet" onClick={update}>
                Update
              </Button>
            </div>
          )}
          <InstallOffer />
          {parts && <parts.BackupReminder />}
          {parts && <Tonight />}
        </div>
      }
    >
      {parts && <parts.OpenMatches />}
      <div class="home-games">
        {GAMES.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
      </div>
      <ListRow Icon={QrCode} title="Join a room" href="#/join" />
    </Screen>
  );
}

function GameTile({ game }: { readonly game: Game }): JSX.Element | null {
  const door = findScreens(game.id);
  const to = href('new', game.id);
  if (!door) return null;
  if (!door.Art) return <ListRow title={game.name} note={door.blurb} href={to} />;
  return (
    <a class="home-game" href={to} data-accent={door.accent}>
      <span>
        <span class="display">{game.name}</span>{' '}
        <span class="small quiet">
          {game.seats.min}–{game.seats.max} players · {door.blurb}
        </span>
      </span>
      <span class="home-art" aria-hidden>
        <door.Art />
      </span>
    </a>
  );
}
