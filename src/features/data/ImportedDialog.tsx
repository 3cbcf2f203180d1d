import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { BusyDialog } from './BusyDialog';
import { ImportCounts } from './ImportCounts';
import type { ImportPlan } from './merge/plan';
import { useUndoImport } from './use-undo-import';

interface ImportedDialogProps {
  readonly plan: ImportPlan;
  readonly onClose: () => void;
}

/** Says what an import did, and offers to undo it. */
export function ImportedDialog({ plan, onClose }: ImportedDialogProps): JSX.Element {
  const { running, undo } = useUndoImport(plan.isRestore, onClose);
  if (running) return <BusyDialog title={t`Undo`} label={t`Undoing…`} done={running.done} />;
  const actions = (
    <div class="row">
      <Button kind="outline" onClick={onClose}>
        {t`Done`}
      </Button>
      <Button kind="primary" href="#/history">
        {t`See History`}
      </Button>
    </div>
  );
  return (
    <Dialog title={plan.isRestore ? t`Restored` : t`Imported`} onClose={onClose} actions={actions}>
      <div role="status">
        <ImportCounts plan={plan} done />
      </div>
      <Button kind="quiet" Icon={Undo2} onClick={undo}>
        {t`Undo all of it`}
      </Button>
    </Dialog>
  );
}
