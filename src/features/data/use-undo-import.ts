import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { undoImport } from '../../storage/undo-import';
import { useServices, useStore } from '../../ui/services';
import { failureOf } from './merge/apply';
import { describeSaveFailure } from './wording';

interface Undoing {
  /** Null until it is asked for; then how far it has come, if that is known. */
  readonly running: { readonly done?: number } | null;
  undo(): Promise<void>;
}

/** Undoes the last import, and says how that went. */
export function useUndoImport(isRestore: boolean, onEnd: () => void): Undoing {
  const store = useStore();
  const { toast } = useServices();
  const [running, setRunning] = useState<Undoing['running']>(null);
  async function undo(): Promise<void> {
    setRunning({});
    const outcome = await undoImport(store, (done) => setRunning({ done })).then(
      (undone) => (!undone ? t`This can no longer be undone` : isRestore ? t`Restore undone` : t`Import undone`),
      (error: unknown) => describeSaveFailure(failureOf(error)),
    );
    setRunning(null);
    onEnd();
    toast(outcome);
  }
  return { running, undo };
}
