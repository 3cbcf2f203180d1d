import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DateOrder } from '../../interchange/dates';
import type { ReadFile } from '../../interchange/read-file';
import { askToPersist } from '../../platform/install';
import type { Store } from '../../storage/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/fields';
import { useServices, useStore } from '../../ui/services';
import { Caution } from './Caution';
import { ImportCounts } from './ImportCounts';
import { applyPlan } from './merge/apply';
import { type Choices, changesNothing, type ImportPlan, noChoices, planImport } from './merge/plan';
import { Preview } from './Preview';
import { ProgressBar } from './ProgressBar';
import { readInWorker } from './read-in-worker';
import { describeRemark, describeSaveFailure } from './wording';

interface ImportDialogProps {
  readonly file: File;
  readonly onChooseAnother: () => void;
  readonly onClose: () => void;
}

/** Reads a file, shows what it would change, and changes that or nothing. */
export function ImportDialog({ file, onChooseAnother, onClose }: ImportDialogProps): JSX.Element {
  const store = useStore();
  const { lastBackupAt } = useServices().settings;
  const [question, setQuestion] = useState<string>();
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const [read, setRead] = useState<ReadFile>();
  const [choices, setChoices] = useState(noChoices);
  const [preview, setPreview] = useState<{ read: ReadFile; choices: Choices; plan: ImportPlan }>();
  const [stage, setStage] = useState<'preview' | 'writing' | 'done'>('preview');
  const [progress, setProgress] = useState<number>();
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    let wanted = true;
    setRead(undefined);
    void readInWorker(file, dateOrder).then((result) => {
      if (!wanted) return;
      if (result.ok) setRead(result.value);
      else if (result.reason === 'ambiguous-dates') setQuestion(describeRemark(result));
      else setRefusal(describeRemark(result));
    });
    return () => {
      wanted = false;
    };
  }, [file, dateOrder]);

  useEffect(() => {
    if (!read) return;
    let wanted = true;
    planWhenSaved(store, read, choices).then(
      (plan) => wanted && setPreview({ read, choices, plan }),
      () => wanted && setRefusal(describeSaveFailure('not-saving')),
    );
    return () => {
      wanted = false;
    };
  }, [read, choices]);

  async function write(from: ReadFile, plan: ImportPlan): Promise<void> {
    setStage('writing');
    const written = await applyPlan(store, plan, setProgress);
    setStage('done');
    if (!written.ok) return setRefusal(describeSaveFailure(written.reason));
    askToPersist();
    if (from.kind === 'backup' && plan.stored === 0) lastBackupAt.value = from.createdAt;
  }

  const restoring = preview?.read.kind === 'backup';
  const title = restoring ? t`Restore` : t`Import`;
  if (refusal) {
    return (
      <Dialog
        title={t`Nothing was changed`}
        onClose={onClose}
        actions={
          <Button kind="primary" onClick={onChooseAnother}>
            {t`Choose another file`}
          </Button>
        }
      >
        <p class="small quiet one-line">{file.name}</p>
        <Caution alert>{refusal}</Caution>
      </Dialog>
    );
  }
  if (preview && stage === 'done') {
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
      <Dialog title={restoring ? t`Restored` : t`Imported`} onClose={onClose} actions={actions}>
        <div role="status">
          <ImportCounts plan={preview.plan} done />
        </div>
      </Dialog>
    );
  }
  if (stage === 'writing') {
    return (
      <Dialog title={title} onClose={() => undefined}>
        <ProgressBar label={t`Saving…`} done={progress} />
        <p class="small quiet">{t`Keep this page open. If it is closed now, nothing is changed.`}</p>
      </Dialog>
    );
  }

  const current = preview?.read === read && preview?.choices === choices;
  const changes = preview?.plan.changes.length ?? 0;
  const action =
    preview &&
    (current && changesNothing(preview.plan) ? (
      <Button kind="primary" onClick={onClose}>
        {t`Nothing new: done`}
      </Button>
    ) : (
      <Button kind="primary" disabled={!current} onClick={() => write(preview.read, preview.plan)}>
        {changes > 0 ? confirmLabel(restoring, changes) : title}
      </Button>
    ));
  return (
    <Dialog title={title} onClose={onClose} actions={action}>
      <p class="small quiet one-line">{file.name}</p>
      {question && (
        <Segmented<DateOrder | undefined>
          label={t`Which comes first in this file’s dates?`}
          choices={[
            { value: 'dmy', label: t`Day first` },
            { value: 'mdy', label: t`Month first` },
          ]}
          value={dateOrder}
          note={question}
          onChange={setDateOrder}
        />
      )}
      {preview ? (
        <Preview file={preview.read} plan={preview.plan} choices={choices} onChange={setChoices} />
      ) : (
        (!question || dateOrder) && <ProgressBar label={read ? t`Comparing with this phone…` : t`Reading the file…`} />
      )}
    </Dialog>
  );
}

function confirmLabel(restoring: boolean, matches: number): string {
  return restoring
    ? plural(matches, { one: 'Restore # match', other: 'Restore # matches' })
    : plural(matches, { one: 'Import # match', other: 'Import # matches' });
}

/** What is still waiting to be saved would be missing from the comparison. */
async function planWhenSaved(store: Store, file: ReadFile, choices: Choices): Promise<ImportPlan> {
  await store.flush();
  if (!store.allSaved.peek()) throw new Error('Writes are failing.');
  return planImport(store, file, choices);
}
