import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { CurrentRoom } from '../../../net/host/current-room';
import { Button } from '../../../ui/Button';
import { useLoaded } from '../../../ui/Lazy';
import { NotFound } from '../../../ui/NotFound';
import { Screen } from '../../../ui/Screen';
import { OnRelayFound } from '../WithRelay';
import { GamePicker } from './GamePicker';
import { Lobby } from './Lobby';
import { SharePage } from './SharePage';
import { SendNightRow, ShareAppRow } from './sharing-rows';
import '../room.css';
import './lobby.css';

interface RoomPageProps {
  readonly path: readonly string[];
  readonly current: CurrentRoom;
}

/**
 * `#/room` is the lobby, `#/room/end` offers to close it, `#/room/games` chooses its next game, and `#/room/share` shows
 * the app's address.
 */
export function RoomPage({ path: [page], current }: RoomPageProps): JSX.Element {
  if (page === undefined || page === 'end') return <OpenedLobby current={current} offersToClose={page === 'end'} />;
  if (page === 'games') return <GamePicker current={current} />;
  return page === 'share' ? <SharePage /> : <NotFound />;
}

/** The room that is open, or else a new one. */
function OpenedLobby({
  current,
  offersToClose,
}: {
  readonly current: CurrentRoom;
  readonly offersToClose: boolean;
}): JSX.Element | null {
  const resumed = useLoaded(() => current.resume().then(() => true));
  const room = current.room.value;
  // Closing the room must not open another before the page has gone.
  const hadRoom = useRef(offersToClose);
  if (!resumed) return null;
  hadRoom.current ||= room !== null;
  if (room) return <Lobby current={current} room={room} offersToClose={offersToClose} />;
  return (
    <Screen title={t`Room`} back="#/" actions={<Button href="#/room/games">{t`Play on this phone`}</Button>}>
      {hadRoom.current ? (
        <p class="quiet">{t`The room is closed`}</p>
      ) : (
        <OnRelayFound
          run={(relay) => current.open(null, relay)}
          advice={
            <>
              <p>{t`Without one, friends cannot join from their own phones. Everything else works.`}</p>
              <SendNightRow />
              <ShareAppRow />
            </>
          }
        />
      )}
    </Screen>
  );
}
