import { t } from '@lingui/core/macro';
import { QrCode, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../engine/game';
import { GAMES } from '../../games';
import { findScreens, gameName } from '../../games/screens';
import { Button, IconButton } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { dotted } from '../../ui/words';
import type { OpenedStore } from '../open-store';
import { InstallOffer } from './InstallOffer';
import './home.css';

export function Home({ parts }: { readonly parts: OpenedStore['parts'] | null }): JSX.Element {
  const update = useServices().pendingUpdate.value;
  return (
    <Screen
      title="Tableside"
      tools={<IconButton Icon={Settings} label={t`Settings`} href="#/settings" />}
      footer={
        <div class="home-foot">
          {update && (
            <div class="banner" role="status">
              <p>{t`A new version is ready. Updating keeps your open matches.`}</p>
              <Button kind="quiet" onClick={update}>
                {t`Update`}
              </Button>
            </div>
          )}
          <InstallOffer />
          {parts && <parts.BackupReminder />}
          {parts && <parts.Tonight />}
        </div>
      }
    >
      {parts && <parts.OpenMatches />}
      <div class="home-games">
        {GAMES.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
      </div>
      <ListRow Icon={QrCode} title={t`Join a room`} href="#/join" />
    </Screen>
  );
}

function GameTile({ game }: { readonly game: Game }): JSX.Element | null {
  const screens = findScreens(game.id);
  const to = href('new', game.id);
  if (!screens) return null;
  if (!screens.Art) return <ListRow title={gameName(game.id)} note={screens.blurb()} href={to} />;
  return (
    <a class="home-game" href={to} data-accent={screens.accent}>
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
