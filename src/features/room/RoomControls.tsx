import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameName } from '../../games/screens';
import type { RunningMatch } from '../../match/running-match';
import type { CurrentRoom } from '../../net/host/current-room';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useLoaded } from '../../ui/Lazy';
import { RoomBar } from './RoomBar';
import { RoomDialog } from './RoomDialog';
import { WithRelay } from './WithRelay';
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
    return (
      <>
        <RoomBar room={room} onOpen={onOpen} onHostHere={() => current.reopen()} />
        {dialogOpen && <RoomDialog room={room} onClose={onClose} onCloseRoom={() => current.close()} />}
      </>
    );
  }
  if (!dialogOpen) return null;
  return (
    <Dialog title={t`Room`} onClose={onClose}>
      {room ? (
        <>
          <p>
            {t`Your room is open in another match (${{ game: gameName(room.match.loaded.game.id) }}). You can bring it here, with everyone in it.`}
          </p>
          <Button kind="primary" onClick={() => current.moveTo(match)}>
            {t`Bring the room here`}
          </Button>
        </>
      ) : (
        <WithRelay>{({ url }) => <OnMount run={() => current.open(match, url)} />}</WithRelay>
      )}
    </Dialog>
  );
}

function OnMount({ run }: { readonly run: () => void }): null {
  useLayoutEffect(run, []);
  return null;
}
