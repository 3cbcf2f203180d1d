import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Room } from '../../net/host/current-room';
import { ConfirmDialog } from '../../ui/Dialog';

interface CloseRoomDialogProps {
  readonly room: Room;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function CloseRoomDialog({ room, onConfirm, onClose }: CloseRoomDialogProps): JSX.Element {
  return (
    <ConfirmDialog
      title={t`Close the room?`}
      confirm={t`Close the room`}
      danger
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <p>
        {room.match?.result.value === null
          ? t`Every other phone is disconnected. The match goes on, on this phone.`
          : t`Every other phone is disconnected. Tonight’s results stay in History.`}
      </p>
    </ConfirmDialog>
  );
}
