import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameName } from '../../games/screens';
import { useMatches } from '../../match/context';
import type { RunningMatch } from '../../match/running-match';
import { bringRoomTo, moveRoom, openRoom, room } from '../../net/host/hosting';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useLoaded } from '../../ui/Lazy';
import { RoomBar } from './RoomBar';
import { RoomDialog } from './RoomDialog';
import { WithRelay } from './WithRelay';
import './room.css';

interface RoomDeskProps {
  readonly match: RunningMatch;
  readonly dialogOpen: boolean;
  readonly onOpen: () => void;
  readonly onClose: () => void;
}

/** All that a room adds to a match on the table phone: a bar above it, and a sheet. */
export function RoomDesk({ match, dialogOpen, onOpen, onClose }: RoomDeskProps): JSX.Element | null {
  const matches = useMatches();
  const arrived = useLoaded(() => bringRoomTo(matches, match).then(() => true), match);
  const open = room.value;
  if (!arrived) return null;
  if (open?.match === match) {
    return (
      <>
        <RoomBar room={open} onOpen={onOpen} />
        {dialogOpen && <RoomDialog room={open} onClose={onClose} />}
      </>
    );
  }
  if (!dialogOpen) return null;
  return (
    <Dialog title="Room" onClose={onClose}>
      {open ? (
        <>
          <p>Your room is with another match, of {gameName(open.match.loaded.game.id)}. Its guests can come along.</p>
          <Button kind="primary" onClick={() => moveRoom(matches, open, match)}>
            Bring the room here
          </Button>
        </>
      ) : (
        <WithRelay>{({ url }) => <Opening match={match} relay={url} />}</WithRelay>
      )}
    </Dialog>
  );
}

function Opening({ match, relay }: { readonly match: RunningMatch; readonly relay: string }): null {
  const matches = useMatches();
  useLayoutEffect(() => openRoom(matches, match, relay), []);
  return null;
}
