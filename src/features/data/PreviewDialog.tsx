import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ReadFile } from '../../interchange/read-file';
import { askToPersist } from '../../platform/install';
import type { Store } from '../../storage/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useServices, useStore } from '../../ui/services';
import { BusyDialog } from './BusyDialog';
import { ImportedDialog } from './ImportedDialog';
import { applyPlan } from './merge/apply';
import type { Choices, ImportPlan } from './merge/import-plan';
import { changesNothing, planImport } from './merge/plan';
import { forgetPastedCells } from './PasteDialog';
import { Preview } from './Preview';
import { ProgressBar } from './ProgressBar';
import { RefusedDialog } from './RefusedDialog';
import { describeSaveFailure } from './wording';

interface PreviewDialogProps {
  /** Of the file; empty for pasted cells. */
  readonly name: string;
  readonly file: ReadFile;
  readonly choices: Choices;
  onChange(choices: Choices): void;
  /** To the questions, where there were any. */
  readonly onBack: (() => void) | undefined;
  /** Where the file is a workbook with more sheets. */
  readonly onAnotherSheet: (() => void) | undefined;
  readonly onChooseAnother: () => void;
  readonly onClose: () => void;
}

/** Shows what a file would change, and changes that or nothing. */
export function PreviewDialog(props: PreviewDialogProps): JSX.Element {
  const { name, file, choices, onChange, onBack, onClose } = props;
  const store = useStore();
  const { settings, toast } = useServices();
  const [preview, setPreview] = useState<{ choices: Choices; plan: ImportPlan }>();
  const [stage, setStage] = useState<'preview' | 'writing' | 'done'>('preview');
  const [progress, setProgress] = useState<number>();
  const [refusal, setRefusal] = useState<string>();
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  useEffect(() => {
    let wanted = true;
    planWhenSaved(store, file, choices).then(
      (plan) => wanted && setPreview({ choices, plan }),
      () => wanted && setRefusal(describeSaveFailure('not-saving')),
    );
    return () => {
      wanted = false;
    };
  }, [file, choices]);

  async function write(plan: ImportPlan): Promise<void> {
    setStage('writing');
    const written = await applyPlan(store, plan, name, setProgress);
    setStage('done');
    // Back can take people off this page while it saves.
    if (!isShown.current) toast(written.ok ? doneLabel(plan) : describeSaveFailure(written.reason));
    if (!written.ok) return setRefusal(describeSaveFailure(written.reason));
    askToPersist();
    if (!name) forgetPastedCells();
    if (file.kind === 'backup' && plan.stored === 0) settings.lastBackupAt.value = file.createdAt;
  }

  const title = file.kind === 'backup' ? t`Restore` : t`Import`;
  if (refusal) return <RefusedDialog {...props} cause={refusal} />;
  if (preview && stage === 'done') return <ImportedDialog {...props} plan={preview.plan} />;
  if (stage === 'writing') return <BusyDialog title={title} label={t`Saving…`} done={progress} />;

  const isCurrent = preview?.choices === choices;
  const action =
    preview &&
    (isCurrent && changesNothing(preview.plan) ? (
      <Button kind="primary" onClick={onClose}>
        {t`Nothing new: done`}
      </Button>
    ) : (
      <Button kind="primary" disabled={!isCurrent} onClick={() => write(preview.plan)}>
        {preview.plan.changes.length > 0 ? confirmLabel(preview.plan) : title}
      </Button>
    ));
  return (
    <Dialog title={title} onClose={onClose} actions={action}>
      {name && <p class="small quiet one-line">{name}</p>}
      {preview ? (
        <Preview file={file} plan={preview.plan} choices={choices} onChange={onChange} />
      ) : (
        <ProgressBar label={t`Comparing with this phone…`} />
      )}
      {preview && onBack && (
        <Button kind="outline" onClick={onBack}>
          {t`Change the columns`}
        </Button>
      )}
    </Dialog>
  );
}

function confirmLabel({ isRestore, changes: { length: matches }, counts }: ImportPlan): string {
  if (isRestore) return plural(matches, { one: 'Restore # match', other: 'Restore # matches' });
  return counts.added === 0
    ? plural(matches, { one: 'Update # match', other: 'Update # matches' })
    : plural(matches, { one: 'Import # match', other: 'Import # matches' });
}

function doneLabel({ isRestore, changes: { length: matches } }: ImportPlan): string {
  return isRestore
    ? plural(matches, { one: '# match restored', other: '# matches restored' })
    : plural(matches, { one: '# match imported', other: '# matches imported' });
}

/** What is still waiting to be saved would be missing from the comparison. */
async function planWhenSaved(store: Store, file: ReadFile, choices: Choices): Promise<ImportPlan> {
  await store.flush();
  if (!store.allSaved.peek()) throw new Error('Writes are failing.');
  return planImport(store, file, choices);
}
