import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Keypad } from './Keypad';
import { typedNumber, typeKey } from './typed-number';
import { formatNumber, formatTyped } from './words';

interface NumberKinds {
  readonly signed?: boolean;
  readonly decimal?: boolean;
}

interface NumberPadProps extends NumberKinds {
  /** As typed so far; `typedNumber` reads it. */
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** What screen readers call a key whose face is a sign. */
function signName(key: string): string | undefined {
  return { '±': t`Change sign`, '.': t`Decimal point` }[key];
}

/** Digits, for totals and targets. */
export function NumberPad({ text, signed, decimal, onChange }: NumberPadProps): JSX.Element {
  const keys = signed && decimal ? '1234567890±.' : `123456789${signed ? '±' : ''}${decimal ? '.' : ''}0`;
  return (
    <Keypad
      label={t`Number`}
      keys={[...keys]}
      columns={signed && decimal ? 5 : 3}
      keyLabel={signName}
      keyFace={formatTyped}
      onKey={(key) => onChange(typeKey(text, key))}
      onDelete={() => onChange(text.slice(0, -1))}
    />
  );
}

interface NumberDialogProps extends NumberKinds {
  readonly title: string;
  /** Shown until the first key replaces it. */
  readonly initial?: number | null;
  /** Why this number will not do, if it will not. */
  readonly objection?: (number: number) => string | null;
  readonly confirm?: string;
  readonly onDone: (number: number) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Asks for one number. */
export function NumberDialog(props: NumberDialogProps): JSX.Element {
  const { title, initial = null, objection, confirm = t`Done`, onDone, onClose, children } = props;
  const [text, setText] = useState('');
  const number = text ? typedNumber(text) : initial;
  const error = number === null ? null : objection?.(number);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <NumberPad text={text} signed={props.signed} decimal={props.decimal} onChange={setText} />
          <Button
            kind="primary"
            disabled={number === null || !!error}
            onClick={() => number !== null && onDone(number)}
          >
            {confirm}
          </Button>
        </>
      }
    >
      {children}
      <output class={text ? 'number-display' : 'number-display quiet'}>
        {formatTyped(text) || (initial === null ? '' : formatNumber(initial))}
      </output>
      {error && <p class="small quiet">{error}</p>}
    </Dialog>
  );
}
