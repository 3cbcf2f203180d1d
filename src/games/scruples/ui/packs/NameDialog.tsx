import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../../records/schemas';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { TextField } from '../../../../ui/fields';
import { packName } from './pack-name';

interface NameDialogProps {
  readonly title: string;
  readonly initial?: string;
  readonly confirm: string;
  readonly onDone: (name: string) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function NameDialog({ title, initial = '', confirm, onDone, onClose, children }: NameDialogProps): JSX.Element {
  const [name, setName] = useState(initial);
  function done(): void {
    onClose();
    onDone(name);
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={done}>
          {confirm}
        </Button>
      }
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          done();
        }}
      >
        <TextField
          label={t`Name of the pack`}
          placeholder={packName('')}
          maxLength={MAX_NAME_LENGTH}
          autoFocus={!children}
          value={name}
          onInput={setName}
        />
      </form>
      {children}
    </Dialog>
  );
}
