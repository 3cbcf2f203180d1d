import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../../storage/records';
import { Button } from '../../../../ui/Button';
import { TextField } from '../../../../ui/fields';
import { Sheet } from '../../../../ui/Sheet';

interface NameSheetProps {
  readonly title: string;
  readonly initial?: string;
  readonly confirm: string;
  readonly onDone: (name: string) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function NameSheet({ title, initial = '', confirm, onDone, onClose, children }: NameSheetProps): JSX.Element {
  const [name, setName] = useState(initial);
  function done(): void {
    onClose();
    onDone(name);
  }
  return (
    <Sheet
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
          label="Name of the pack"
          placeholder="Our dilemmas"
          maxLength={MAX_NAME_LENGTH}
          autoFocus={!children}
          value={name}
          onInput={setName}
        />
      </form>
      {children}
    </Sheet>
  );
}
