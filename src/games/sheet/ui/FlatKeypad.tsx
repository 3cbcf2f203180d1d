import { t } from '@lingui/core/macro';
import { Delete, KeyboardOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button, IconButton } from '../../../ui/Button';
import { Keypad } from '../../../ui/Keypad';
import { signName } from '../../../ui/NumberPad';
import { inkOf, type Person } from '../../../ui/person';
import { typedNumber, typeKey } from '../../../ui/typed-number';
import { TypedScore, type TypingProps } from './TypedScore';
import './flat-sheet.css';

/** Four keys by three fit between the chairs whichever way the centre faces. */
const KEYS = [...'123±456.7890'];

interface FlatKeypadProps extends TypingProps {
  readonly person: Person;
  readonly caption: string;
}

export function FlatKeypad({ person, caption, ...typing }: FlatKeypadProps): JSX.Element {
  const { text, onType } = typing;
  return (
    <div class="score-flat-keypad">
      <div class="score-flat-box">
        <h2 class="one-line" style={{ color: inkOf(person) }}>
          <bdi>{person.name}</bdi>
        </h2>
        <p class="quiet one-line">{caption}</p>
      </div>
      <div class="score-flat-typed">
        <TypedScore {...typing} />
        <IconButton Icon={Delete} label={t`Delete`} repeat onClick={() => onType(text.slice(0, -1))} />
      </div>
      <Keypad
        label={t`Number`}
        keys={KEYS}
        columns={4}
        keyLabel={signName}
        onKey={(key) => onType(typeKey(text, key))}
      />
    </div>
  );
}

interface FlatKeypadButtonsProps extends Omit<TypingProps, 'onType'> {
  readonly onClose: () => void;
  /** Stands beside Blank. */
  readonly children: ComponentChildren;
}

export function FlatKeypadButtons({ text, onEnter, onClose, children }: FlatKeypadButtonsProps): JSX.Element {
  const points = typedNumber(text);
  return (
    <>
      <div class="score-flat-row">
        <Button kind="outline" onClick={() => onEnter(null)}>
          {t`Blank`}
        </Button>
        {children}
      </div>
      <div class="score-flat-row">
        <IconButton kind="key" Icon={KeyboardOff} label={t`Put the keypad away`} onClick={onClose} />
        <Button kind="primary" disabled={points === null} onClick={() => onEnter(points)}>
          {t`Enter`}
        </Button>
      </div>
    </>
  );
}
