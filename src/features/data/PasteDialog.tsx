import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readLocal, writeLocal } from '../../platform/web-storage';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';

/** What was pasted is kept until it has been imported, unless it would crowd out the phone's settings. */
const DRAFT_KEY = 'tableside.pasted-cells';
const LONGEST_DRAFT = 200_000;

export function forgetPastedCells(): void {
  writeLocal(DRAFT_KEY, null);
}

interface PasteDialogProps {
  /** The cells as a file with no name. */
  onPaste(file: File): void;
  readonly onClose: () => void;
}

export function PasteDialog({ onPaste, onClose }: PasteDialogProps): JSX.Element {
  const [text, setText] = useState(() => readLocal(DRAFT_KEY) ?? '');
  function type(typed: string): void {
    setText(typed);
    writeLocal(DRAFT_KEY, typed && typed.length <= LONGEST_DRAFT ? typed : null);
  }
  const action = (
    <Button kind="primary" disabled={text.trim() === ''} onClick={() => onPaste(new File([text], ''))}>
      {t`Read the cells`}
    </Button>
  );
  return (
    <Dialog title={t`Paste cells`} onClose={onClose} actions={action}>
      <p class="small quiet">{t`In your spreadsheet, copy the rows together with the header that names the columns.`}</p>
      <TextField label={t`Cells`} value={text} rows={6} autoFocus onInput={type} />
    </Dialog>
  );
}
