import { t } from '@lingui/core/macro';
import type { Undo } from '../../storage/edits';
import { troubleOf } from '../../storage/write-queue';
import type { Notifier } from '../notifier';

/** Makes an edit. If it fails, the user is told why. */
export async function tryEdit(toast: Notifier['toast'], edit: () => Promise<unknown>): Promise<boolean> {
  try {
    await edit();
    return true;
  } catch (error) {
    const failure =
      troubleOf(error) === 'full'
        ? t`Nothing was changed: this phone’s storage is full.`
        : t`Nothing was changed: this phone’s storage is not responding.`;
    toast(failure, { label: t`Try again`, run: () => void tryEdit(toast, edit) });
    return false;
  }
}

/** As `tryEdit`, and then says what was done and offers to undo it. */
export function tryEditWithUndo(toast: Notifier['toast'], done: string, edit: () => Promise<Undo>): Promise<boolean> {
  return tryEdit(toast, async () => {
    const undo = await edit();
    toast(done, { label: t`Undo`, run: () => void tryEdit(toast, undo) });
  });
}
