import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Caution } from './Caution';

interface RefusedDialogProps {
  /** Of the file. */
  readonly name: string;
  readonly cause: string;
  readonly onChooseAnother: () => void;
  readonly onClose: () => void;
}

export function RefusedDialog({ name, cause, onChooseAnother, onClose }: RefusedDialogProps): JSX.Element {
  const action = (
    <Button kind="primary" onClick={onChooseAnother}>
      {t`Choose another file`}
    </Button>
  );
  return (
    <Dialog title={t`Nothing was changed`} onClose={onClose} actions={action}>
      {name && <p class="small quiet one-line">{name}</p>}
      <Caution alert>{cause}</Caution>
    </Dialog>
  );
}
