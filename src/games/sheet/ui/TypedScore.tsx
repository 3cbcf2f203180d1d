import { t } from '@lingui/core/macro';
import { Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../ui/Button';
import { underlinedWhenFlat } from '../../../ui/flat/Digits';
import { Keypad } from '../../../ui/Keypad';
import { formatTyped } from '../../../ui/words';
import { typedSum, typeSumKey } from './typed-sum';
import './score-keypad.css';

export interface TypingProps {
  readonly text: string;
  /** What the box holds now, if it has been written. */
  readonly old: number | null | undefined;
  readonly onType: (text: string) => void;
  readonly onEnter: (points: number | null) => void;
}

/** Of a longer sum, only the end shows. */
const MOST_SHOWN = 14;

/** The score or sum as typed so far, and the key that deletes. A real keyboard types into it too. */
export function TypedScore({ text, old, onType, onEnter }: TypingProps): JSX.Element {
  const display = useRef<HTMLOutputElement>(null);
  const points = typedSum(text);
  const shown = formatTyped(text.length > MOST_SHOWN ? `…${text.slice(1 - MOST_SHOWN)}` : text);

  useLayoutEffect(() => {
    function press({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      if (ctrlKey || metaKey || altKey || (dialog && !dialog.contains(display.current))) return;
      if (key === 'Enter' && points !== null && document.activeElement === display.current) onEnter(points);
      if (!/^([\d+.,-]|Backspace)$/.test(key)) return;
      // Enter must now mean this number, and not the button that was last pressed.
      display.current?.focus();
      onType(key === 'Backspace' ? text.slice(0, -1) : typeSumKey(text, key.replace(',', '.'), old));
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  return (
    <>
      <output
        ref={display}
        class="score-typed display"
        style={{ '--letters': shown.length }}
        aria-label={t`Score`}
        tabIndex={-1}
      >
        <span class={underlinedWhenFlat(text)} dir="ltr">
          {shown}
        </span>
      </output>
      <IconButton
        Icon={Delete}
        label={t({ message: 'Delete', context: 'the key' })}
        repeat
        onClick={() => onType(text.slice(0, -1))}
      />
    </>
  );
}

interface SumKeysProps extends Omit<TypingProps, 'onEnter'> {
  /** The digits, `+` and `−`, in rows of `columns`. */
  readonly keys: string;
  readonly columns: number;
}

export function SumKeys({ keys, columns, text, old, onType }: SumKeysProps): JSX.Element {
  const names: Readonly<Record<string, string>> = { '+': t`Plus`, '−': t`Minus` };
  return (
    <Keypad
      label={t`Number`}
      keys={[...keys]}
      columns={columns}
      keyLabel={(key) => names[key]}
      onKey={(key) => onType(typeSumKey(text, key.replace('−', '-'), old))}
    />
  );
}

/** It is seldom needed, so it stands among the buttons and leaves the keypad a row shorter. */
export function PointKey({ text, onType }: Pick<TypingProps, 'text' | 'onType'>): JSX.Element {
  return (
    <button
      type="button"
      class="button button-key score-point display"
      aria-label={t`Decimal point`}
      data-repeat
      onClick={() => onType(typeSumKey(text, '.'))}
    >
      {formatTyped('.')}
    </button>
  );
}
