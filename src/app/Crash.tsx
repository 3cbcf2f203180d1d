import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { BackupButton } from '../features/data/home/BackupButton';
import { Button } from '../ui/Button';
import { Screen } from '../ui/Screen';
import { StoreContext } from '../ui/services';

/** Also what an old page shows when a part that it loads on demand has been replaced by an update. */
export function Crash({ error }: { readonly error: unknown }): JSX.Element {
  const store = useContext(StoreContext);
  return (
    <Screen
      title={t`Something went wrong`}
      back="#/"
      actions={
        <div class="row">
          <Button kind="outline" href="#/">
            {t`Home`}
          </Button>
          <Button kind="primary" onClick={() => location.reload()}>
            {t`Reload`}
          </Button>
        </div>
      }
    >
      <p role="alert">{t`This screen could not be shown. Your matches and history are untouched.`}</p>
      <p class="small quiet">{error instanceof Error ? error.message : String(error)}</p>
      {store && <BackupButton>{t`Export a backup`}</BackupButton>}
    </Screen>
  );
}
