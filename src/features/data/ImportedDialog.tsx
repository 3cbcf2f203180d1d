import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { switchGroup } from '../../storage/group-edits';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useServices, useStore } from '../../ui/services';
import { isolated } from '../../ui/words';
import { BusyDialog } from './BusyDialog';
import { ImportCounts } from './ImportCounts';
import { failureOf } from './merge/apply';
import type { ImportPlan } from './merge/import-plan';
import { useUndoImport } from './use-undo-import';
import { describeSaveFailure } from './wording';

interface ImportedDialogProps {
  readonly plan: ImportPlan;
  /** For a workbook with more sheets. */
  readonly onAnotherSheet?: (() => void) | undefined;
  readonly onClose: () => void;
}

/** Says what an import did, and offers to undo it. */
export function ImportedDialog({ plan, onAnotherSheet, onClose }: ImportedDialogProps): JSX.Element {
  const { running, undo } = useUndoImport(plan.isRestore, onClose);
  const store = useStore();
  const { toast } = useServices();
  const others = store.groups.rows.value.filter(
    ({ id }) => id !== store.groups.currentId.value && plan.records.groups?.some((row) => row.id === id),
  );
  const switchTo = (group: string): void =>
    void switchGroup(store, group).catch((error: unknown) => toast(describeSaveFailure(failureOf(error))));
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
      {others.length > 0 && <p class="small">{t`History shows one group at a time, and the file brought others.`}</p>}
      {others.map(({ id, name }) => (
        <Button key={id} kind="outline" onClick={() => switchTo(id)}>
          {name ? t`Switch to ${{ group: isolated(name) }}` : t`Switch to its group`}
        </Button>
      ))}
      {onAnotherSheet && <Button kind="outline" onClick={onAnotherSheet}>{t`Import another sheet`}</Button>}
      <Button kind="quiet" Icon={Undo2} onClick={undo}>
        {t`Undo all of it`}
      </Button>
    </Dialog>
  );
}
