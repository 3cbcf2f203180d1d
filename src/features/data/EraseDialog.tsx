import { t } from '@lingui/core/macro';
import { HardDriveDownload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmDialog } from '../../ui/Dialog';
import { useStore } from '../../ui/services';
import { Caution } from './Caution';
import { eraseEverything } from './erase';
import { BackupButton } from './home/BackupButton';

export function EraseDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const store = useStore();
  const [failed, setFailed] = useState(false);
  const reloadAtHome = (): void => {
    history.replaceState(null, '', '#/');
    location.reload();
  };
  return (
    <ConfirmDialog
      title={t`Erase everything?`}
      confirm={t`Erase`}
      danger
      onConfirm={() => eraseEverything(store).then(reloadAtHome, () => setFailed(true))}
      onClose={onClose}
    >
      <p>{t`Every match, player, pack and setting on this phone will be gone. Only a backup can bring them back. Other phones keep their own history.`}</p>
      <BackupButton Icon={HardDriveDownload}>{t`Back up first`}</BackupButton>
      {failed && <Caution alert>{t`This phone’s storage cannot be reached just now. Reload and try again.`}</Caution>}
    </ConfirmDialog>
  );
}
