import { t } from '@lingui/core/macro';
import { reconnect } from '../../storage/database';
import { flush, isDiskFull } from '../../storage/writer';
import type { Notifier } from '../../ui/notifier';
import type { Undo } from './edits';

/** Makes an edit once all earlier writes have finished. If it fails, the user is told why. */
export async function attempt(toast: Notifier['toast'], edit: () => Promise<unknown>): Promise<boolean> {
  try {
    await flush();
    await reconnect();
    await edit();
    return true;
  } catch (error) {
    const failure = isDiskFull(error)
      ? t`Nothing was changed: this phone’s storage is full.`
      : t`Nothing was changed: this phone’s storage is not responding.`;
    toast(failure, { label: t`Try again`, run: () => void attempt(toast, edit) });
    return false;
  }
}

/** As `attempt`, and then says what was done and offers to undo it. */
export function attemptWithUndo(toast: Notifier['toast'], done: string, edit: () => Promise<Undo>): Promise<boolean> {
  return attempt(toast, async () => {
    const undo = await edit();
    toast(done, { label: t`Undo`, run: () => void attempt(toast, undo) });
  });
}
