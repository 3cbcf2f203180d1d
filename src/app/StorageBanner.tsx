import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { BackupButton } from '../features/data/home/BackupButton';
import { Button } from '../ui/Button';
import { useStore } from '../ui/services';

export function StorageBanner(): JSX.Element | null {
  const { saveTrouble, superseded } = useStore();
  const trouble = superseded.value ? 'superseded' : saveTrouble.value;
  if (!trouble) return null;
  const texts = {
    full: t`Not saving: this phone’s storage is full. Play on, and keep this page open.`,
    unavailable: t`Not saving: this browser’s storage is unavailable. Play on. If it lasts, export, then reload.`,
    superseded: t`Not saving: a newer Tableside has opened your data. Reload to go on.`,
  };
  return (
    <div class="banner banner-danger" role="alert">
      <p>{texts[trouble]}</p>
      <BackupButton kind="quiet">{t`Export`}</BackupButton>
      {trouble === 'superseded' && (
        <Button kind="quiet" onClick={() => location.reload()}>
          {t`Reload`}
        </Button>
      )}
    </div>
  );
}
