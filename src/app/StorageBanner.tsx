import type { JSX } from 'preact';
import { BackupButton } from '../features/data/BackupButton';
import { superseded } from '../storage/database';
import { saveTrouble } from '../storage/writer';
import { Button } from '../ui/Button';

const TROUBLES = {
  full: 'Not saving: this phone’s storage is full. Play on, and keep this page open.',
  unavailable: 'Not saving: this browser’s storage is unavailable. Play on, and keep this page open.',
};

export function StorageBanner(): JSX.Element | null {
  const trouble = saveTrouble.value;
  if (!trouble && !superseded.value) return null;
  return (
    <div class="banner banner-danger" role="alert">
      <p>
        {superseded.value || !trouble
          ? 'Not saving: a newer Tableside has opened your data. Reload to go on.'
          : TROUBLES[trouble]}
      </p>
      <BackupButton kind="quiet">Export</BackupButton>
      {superseded.value && (
        <Button kind="quiet" onClick={() => location.reload()}>
          Reload
        </Button>
      )}
    </div>
  );
}
