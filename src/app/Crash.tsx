import type { JSX } from 'preact';
import { BackupButton } from '../features/data/BackupButton';
import { Button } from '../ui/Button';
import { Screen } from '../ui/Screen';

/** Also what an old page shows when a part that it loads on demand has been replaced by an update. */
export function Crash({ error }: { readonly error: unknown }): JSX.Element {
  return (
    <Screen
      title="Something went wrong"
      back="#/"
      actions={
        <div class="row">
          <Button kind="outline" href="#/">
            Home
          </Button>
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </div>
      }
    >
      <p role="alert">This screen could not be shown. Your matches and history are untouched.</p>
      <p class="small quiet">{error instanceof Error ? error.message : String(error)}</p>
      <BackupButton>Export a backup</BackupButton>
    </Screen>
  );
}
