import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { underlinedWhenFlat } from '../../../ui/flat/Digits';
import { typedNumber, typeKey } from '../../../ui/typed-number';
import './score-keypad.css';

export interface TypingProps {
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly onEnter: (points: number | null) => void;
}

const PAD_KEYS: Readonly<Record<string, string>> = { '-': '±', '.': '.', ',': '.' };

/** The score as typed so far. A real keyboard types into it too. */
export function TypedScore({ text, onType, onEnter }: TypingProps): JSX.Element {
  const display = useRef<HTMLOutputElement>(null);
  const points = typedNumber(text);

  useLayoutEffect(() => {
    function press({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      if (ctrlKey || metaKey || altKey || (dialog && !dialog.contains(display.current))) return;
      if (key === 'Enter' && points !== null && document.activeElement === display.current) onEnter(points);
      const padKey = /^\d$/.test(key) ? key : PAD_KEYS[key];
      if (!padKey && key !== 'Backspace') return;
      // Enter must now mean this number, and not the button that was last pressed.
      display.current?.focus();
      onType(padKey ? typeKey(text, padKey) : text.slice(0, -1));
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  return (
    <output
      ref={display}
      class="score-typed display"
      style={{ '--letters': text.length }}
      aria-label={t`Score`}
      tabIndex={-1}
    >
      <span class={underlinedWhenFlat(text)}>{text.replace('-', '−')}</span>
    </output>
  );
}
