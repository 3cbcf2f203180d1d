import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { gameName } from '../../games/screens';
import type { RunningMatch } from '../../match/running-match';
import type { CurrentRoom } from '../../net/host/current-room';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useLoaded } from '../../ui/Lazy';
import { RoomBar, RoomElsewhereBar } from './RoomBar';
import { RoomDialog } from './RoomDialog';
import { OnRelayFound } from './WithRelay';
import './room.css';

interface RoomControlsProps {
  readonly current: CurrentRoom;
  readonly match: RunningMatch;
  readonly dialogOpen: boolean;
  readonly onOpen: () => void;
  readonly onClose: () => void;
}

/** All that a room adds to a match on the table phone: a bar above it, and a dialog. */
export function RoomControls({ current, match, dialogOpen, onOpen, onClose }: RoomControlsProps): JSX.Element | null {
  const ready = useLoaded(() => current.onMatchShown(match).then(() => true), match);
  const room = current.room.value;
  if (!ready) return null;
  if (room?.match === match) {
    const here = { host: room.host, match };
    return (
      <>
        <RoomBar room={here} onOpen={onOpen} onHostHere={() => current.reopen()} />
        {dialogOpen && <RoomDialog room={here} onClose={onClose} onCloseRoom={() => current.close()} />}
      </>
    );
  }
  const bringHere = (): void => current.moveTo(match);
  return (
    <>
      {room && match.result.value === null && <RoomElsewhereBar onOpen={onOpen} onBringHere={bringHere} />}
      {dialogOpen && (
        <Dialog title={t`Room`} onClose={onClose}>
          {room ? (
            <>
              <p>
                {room.match?.result.value === null
                  ? t`Your room is open in another match (${{ game: gameName(room.match.loaded.game.id) }}). You can bring it here, with everyone in it.`
                  : t`Your room is waiting for the next game. You can bring it here, with everyone in it.`}
              </p>
              <Button kind="primary" onClick={bringHere}>
                {t`Bring the room here`}
              </Button>
              <Button href="#/room">{t`See who is here`}</Button>
            </>
          ) : (
            <OnRelayFound run={(relay) => current.open(match, relay)} />
          )}
        </Dialog>
      )}
    </>
  );
}
