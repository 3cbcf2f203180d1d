import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReadFile } from '../../interchange/read-file';
import { titleKey } from '../../records/names';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { isolated, listOf } from '../../ui/words';
import { onlyGameOf } from './DirectionChoice';
import type { Choices } from './merge/import-plan';
import { noChoices } from './merge/plan';
import { PreviewDialog } from './PreviewDialog';
import { ProgressBar } from './ProgressBar';
import { Questions } from './questions/Questions';
import { questionsOf, useReading } from './questions/use-reading';
import { RefusedDialog } from './RefusedDialog';
import { describeRemark } from './wording';

interface ImportDialogProps {
  /** One file, or pages of BoardGameGeek's plays. Pasted cells are a file with no name. */
  readonly files: readonly File[];
  readonly onChooseAnother: () => void;
  readonly onClose: () => void;
}

/** Reads a file, asks what a table leaves open, and goes on to the preview. */
export function ImportDialog({ files, onChooseAnother, onClose }: ImportDialogProps): JSX.Element {
  const reading = useReading(files);
  const { result, answers, isCurrent } = reading;
  const [answered, setAnswered] = useState(false);
  const [choices, setChoices] = useState(noChoices);
  const name = listOf(files.map((file) => isolated(file.name)));
  const { table, sheets, sheet } = result ? questionsOf(result) : {};
  const asks = Boolean(table ?? sheets ?? answers.dateOrder ?? (result?.ok === false && result.needs));

  function askAboutNextSheet(all: readonly string[]): void {
    reading.chooseSheet(all[(all.indexOf(sheet ?? '') + 1) % all.length] ?? '');
    setChoices(noChoices);
    setAnswered(false);
  }

  if (result?.ok === false && !asks)
    return (
      <RefusedDialog name={name} cause={describeRemark(result)} onChooseAnother={onChooseAnother} onClose={onClose} />
    );
  if (result?.ok && (answered || !asks)) {
    return (
      <PreviewDialog
        name={name}
        file={result.value}
        choices={choices}
        onChange={setChoices}
        onBack={asks ? () => setAnswered(false) : undefined}
        onAnotherSheet={sheets && sheets.length > 1 ? () => askAboutNextSheet(sheets) : undefined}
        onChooseAnother={onChooseAnother}
        onClose={onClose}
      />
    );
  }

  const file = result?.ok ? result.value : undefined;
  const matches = file && file.kind !== 'backup' ? file.plays.length : 0;
  function goOn(): void {
    if (file) setChoices(withDirection(choices, file, answers.lowestWins));
    setAnswered(true);
  }
  const action = result && (
    <Button kind="primary" disabled={!file || !isCurrent} onClick={goOn}>
      {file ? plural(matches, { one: 'Go on with # match', other: 'Go on with # matches' }) : t`Go on`}
    </Button>
  );
  return (
    <Dialog title={t`Import`} onClose={onClose} actions={action}>
      {name && <p class="small quiet one-line">{name}</p>}
      {result ? <Questions reading={reading} result={result} /> : <ProgressBar label={t`Reading the file…`} />}
    </Dialog>
  );
}

/** What was answered for a table of one game is a choice about its title. */
function withDirection(choices: Choices, file: ReadFile, lowestWins: boolean | undefined): Choices {
  const game = file.kind === 'backup' ? undefined : onlyGameOf(file.plays);
  if (game === undefined || lowestWins === undefined) return choices;
  return { ...choices, lowestWins: new Map([[titleKey(game), lowestWins]]) };
}
