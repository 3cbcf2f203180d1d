import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NameTag } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { NumberPad } from '../../../ui/NumberPad';
import type { Person } from '../../../ui/person';
import { typedNumber, typeKey } from '../../../ui/typed-number';
import { pointsText } from './wording';
import './score-sheet.css';

interface ScoreKeypadProps {
  readonly person: Person;
  readonly round: number;
  /** What the box holds now, if it has been written. */
  readonly old: number | null | undefined;
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly onEnter: (points: number | null) => void;
  readonly children?: ComponentChildren;
}

const PAD_KEYS: Readonly<Record<string, string>> = { '-': '±', '.': '.', ',': '.' };

function boxCaption(round: number, old: number | null | undefined): string {
  if (old === undefined) return t`Round ${round}`;
  return old === null ? t`Round ${round}, now blank` : t`Round ${round}, now ${{ points: pointsText(old) }}`;
}

/** The keypad for one box. A real keyboard types into it too. */
export function ScoreKeypad({ person, round, old, text, onType, onEnter, children }: ScoreKeypadProps): JSX.Element {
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
    <>
      <div class="score-typing">
        <div>
          <NameTag person={person} />
          <p class="small quiet">{boxCaption(round + 1, old)}</p>
        </div>
        <output ref={display} class="display" aria-label={t`Score`} tabIndex={-1}>
          {text.replace('-', '−')}
        </output>
      </div>
      <NumberPad text={text} signed decimal onChange={onType} />
      <div class="row score-buttons">
        <Button kind="outline" onClick={() => onEnter(null)}>
          {t`Blank`}
        </Button>
        {children}
        {/* Entering empties the display and so disables this: a double tap is harmless, so a quick second tap need not be ignored. */}
        <Button kind="primary" repeat disabled={points === null} onClick={() => onEnter(points)}>
          {t`Enter`}
        </Button>
      </div>
    </>
  );
}
