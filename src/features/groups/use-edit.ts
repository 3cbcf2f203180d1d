import { useState } from 'preact/hooks';
import { tryEdit } from '../../ui/results/try-edit';
import { useServices } from '../../ui/services';

/** `tryEdit` for an edit that may take a while on a long history, and must not be started twice. */
export function useEdit(): [busy: boolean, edit: (change: () => Promise<unknown>) => void] {
  const { toast } = useServices();
  const [busy, setBusy] = useState(false);
  function edit(change: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    void tryEdit(toast, change).then(() => setBusy(false));
  }
  return [busy, edit];
}
