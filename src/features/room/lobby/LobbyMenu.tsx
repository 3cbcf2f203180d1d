import { plural, t } from '@lingui/core/macro';
import { BookOpen, ChartLine, DoorClosed, Trophy, Tv, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Room } from '../../../net/host/current-room';
import { Dialog } from '../../../ui/Dialog';
import { ListRow } from '../../../ui/ListRow';
import { CloseRoomDialog } from '../CloseRoomDialog';
import { ShareAppRow } from './sharing-rows';

interface LobbyMenuProps {
  readonly room: Room;
  readonly onCloseRoom: () => void;
  readonly onClose: () => void;
}

export function LobbyMenu({ room, onCloseRoom, onClose }: LobbyMenuProps): JSX.Element {
  const [closing, setClosing] = useState(false);
  const { roster, admissions } = room.host;
  const watchers = roster.phones.value.filter(({ watching }) => watching).length;
  if (closing) return <CloseRoomDialog room={room} onConfirm={onCloseRoom} onClose={() => setClosing(false)} />;
  return (
    <Dialog title={t`Menu`} onClose={onClose}>
      <div class="stack">
        <ListRow
          Icon={Users}
          title={t`Everyone goes home with the history`}
          note={t`Invite your friends’ phones to keep the same results as this one`}
          href="#/groups/invite"
        />
        <ListRow Icon={Trophy} title={t`Tonight`} note={t`Standings, awards and ending the night`} href="#/tonight" />
        <ShareAppRow />
        <ListRow Icon={ChartLine} title={t`History`} href="#/history" />
        <ListRow Icon={BookOpen} title={t`Rules`} href="#/rules" />
        {watchers > 0 && (
          <ListRow
            Icon={Tv}
            title={t`Remove the watchers`}
            note={plural(watchers, { one: '# watcher', other: '# watchers' })}
            onClick={() => admissions.removePhones(({ watching }) => watching)}
          />
        )}
        <ListRow
          Icon={DoorClosed}
          title={t`Close the room`}
          onClick={roster.phones.value.length > 0 ? () => setClosing(true) : onCloseRoom}
        />
      </div>
    </Dialog>
  );
}
