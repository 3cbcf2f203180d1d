import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Problem, problem, type Refused } from '../../engine/result';
import type { DateOrder } from '../../interchange/dates';
import type { ReadFile } from '../../interchange/read-file';
import { askToPersist } from '../../platform/install';
import { reconnect } from '../../storage/database';
import { allSaved, flush } from '../../storage/writer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/fields';
import { matchCount } from '../../ui/words';
import { markBackedUp } from './backup/last-backup';
import { applyPlan } from './merge/apply';
import { type Choices, changesNothing, NO_CHOICES, type Plan, planImport } from './merge/plan';
import { Preview, Tally } from './Preview';
import { Caution, Working } from './pieces';
import { readInWorker } from './read-in-worker';

const ORDERS = [
  { value: 'dmy', label: 'Day first' },
  { value: 'mdy', label: 'Month first' },
] as const;

const NOT_SAVING = problem('not-saving', 'This phone is not saving just now, so nothing can be added to it.');

interface ImportDialogProps {
  readonly file: File;
  readonly onChooseAnother: () => void;
  readonly onClose: () => void;
}

/** Reads a file, shows what it would change, and changes that or nothing. */
export function ImportDialog({ file, onChooseAnother, onClose }: ImportDialogProps): JSX.Element {
  const [question, setQuestion] = useState<string>();
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const [read, setRead] = useState<ReadFile>();
  const [choices, setChoices] = useState(NO_CHOICES);
  const [preview, setPreview] = useState<{ read: ReadFile; choices: Choices; plan: Plan }>();
  const [stage, setStage] = useState<'preview' | 'writing' | 'done'>('preview');
  const [share, setShare] = useState<number>();
  const [refusal, setRefusal] = useState<Refused<Problem>>();

  useEffect(() => {
    let wanted = true;
    setRead(undefined);
    void readInWorker(file, dateOrder).then((result) => {
      if (!wanted) return;
      if (result.ok) setRead(result.value);
      else if (result.reason === 'ambiguous-dates') setQuestion(result.message);
      else setRefusal(result);
    });
    return () => {
      wanted = false;
    };
  }, [file, dateOrder]);

  useEffect(() => {
    if (!read) return;
    let wanted = true;
    planWhenSaved(read, choices).then(
      (plan) => wanted && setPreview({ read, choices, plan }),
      () => wanted && setRefusal(NOT_SAVING),
    );
    return () => {
      wanted = false;
    };
  }, [read, choices]);

  async function write(from: ReadFile, plan: Plan): Promise<void> {
    setStage('writing');
    const written = await applyPlan(plan, setShare);
    setStage('done');
    if (!written.ok) return setRefusal(written);
    askToPersist();
    if (from.kind === 'backup' && plan.stored === 0) markBackedUp(from.createdAt);
  }

  const restoring = preview?.read.kind === 'backup';
  const verb = restoring ? 'Restore' : 'Import';
  if (refusal) {
    return (
      <Dialog
        title="Nothing was changed"
        onClose={onClose}
        actions={
          <Button kind="primary" onClick={onChooseAnother}>
            Choose another file
          </Button>
        }
      >
        <p class="small quiet one-line">{file.name}</p>
        <Caution alert>{refusal.message}</Caution>
      </Dialog>
    );
  }
  if (preview && stage === 'done') {
    const actions = (
      <div class="row">
        <Button kind="outline" onClick={onClose}>
          Done
        </Button>
        <Button kind="primary" href="#/history">
          See History
        </Button>
      </div>
    );
    return (
      <Dialog title={restoring ? 'Restored' : 'Imported'} onClose={onClose} actions={actions}>
        <div role="status">
          <Tally plan={preview.plan} done />
        </div>
      </Dialog>
    );
  }
  if (stage === 'writing') {
    return (
      <Dialog title={verb} onClose={() => undefined}>
        <Working label="Saving" share={share} />
        <p class="small quiet">Keep this page open. If it is closed now, nothing is changed.</p>
      </Dialog>
    );
  }

  const current = preview?.read === read && preview?.choices === choices;
  const changes = preview?.plan.changes.length ?? 0;
  const action =
    preview &&
    (current && changesNothing(preview.plan) ? (
      <Button kind="primary" onClick={onClose}>
        Nothing new: done
      </Button>
    ) : (
      <Button kind="primary" disabled={!current} onClick={() => write(preview.read, preview.plan)}>
        {changes > 0 ? `${verb} ${matchCount(changes)}` : verb}
      </Button>
    ));
  return (
    <Dialog title={verb} onClose={onClose} actions={action}>
      <p class="small quiet one-line">{file.name}</p>
      {question && (
        <Segmented<DateOrder | undefined>
          label="Which comes first in this file’s dates?"
          choices={ORDERS}
          value={dateOrder}
          note={question}
          onChange={setDateOrder}
        />
      )}
      {preview ? (
        <Preview file={preview.read} plan={preview.plan} choices={choices} onChange={setChoices} />
      ) : (
        (!question || dateOrder) && <Working label={read ? 'Comparing with this phone' : 'Reading the file'} />
      )}
    </Dialog>
  );
}

/** What is still waiting to be saved would be missing from the comparison. */
async function planWhenSaved(file: ReadFile, choices: Choices): Promise<Plan> {
  await flush();
  await reconnect();
  if (!allSaved.peek()) throw new Error(NOT_SAVING.message);
  return planImport(file, choices);
}
