import { reconnect } from '../../storage/database';
import { flush, isDiskFull } from '../../storage/writer';
import { toast } from '../../ui/old-globals';
import type { Undo } from './edits';

/** Makes an edit once all earlier writes are through. If it fails, the user is told why. */
export async function attempt(edit: () => Promise<unknown>): Promise<boolean> {
  try {
    await flush();
    await reconnect();
    await edit();
    return true;
  } catch (error) {
    const cause = isDiskFull(error) ? 'this phone’s storage is full' : 'storage is not answering';
    toast(`Nothing was changed: ${cause}.`, { label: 'Try again', run: () => void attempt(edit) });
    return false;
  }
}

/** As `attempt`, and then says what was done and offers to undo it. */
export function attemptWithUndo(done: string, edit: () => Promise<Undo>): Promise<boolean> {
  return attempt(async () => {
    const undo = await edit();
    toast(done, { label: 'Undo', run: () => void attempt(undo) });
  });
}
