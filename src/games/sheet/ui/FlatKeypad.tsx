import { t } from '@lingui/core/macro';
import { KeyboardOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button, IconButton } from '../../../ui/Button';
import { inkOf, type Person } from '../../../ui/person';
import { PointKey, SumKeys, TypedScore, type TypingProps } from './TypedScore';
import { typedSum } from './typed-sum';
import './flat-sheet.css';

interface FlatKeypadProps extends TypingProps {
  readonly person: Person;
  readonly caption: string;
}

export function FlatKeypad({ person, caption, ...typing }: FlatKeypadProps): JSX.Element {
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
      </div>
      {/* Four keys by three fit between the chairs whichever way the centre faces. */}
      <SumKeys {...typing} keys="123+456−7890" columns={4} />
    </div>
  );
}

interface FlatKeypadButtonsProps extends TypingProps {
  readonly onClose: () => void;
  /** Stands beside Blank. */
  readonly children: ComponentChildren;
}

export function FlatKeypadButtons({ onClose, children, ...typing }: FlatKeypadButtonsProps): JSX.Element {
  const points = typedSum(typing.text);
  return (
    <>
      <div class="score-flat-row">
        <Button kind="outline" onClick={() => typing.onEnter(null)}>
          {t`Blank`}
        </Button>
        {children}
      </div>
      <div class="score-flat-row">
        <IconButton kind="key" Icon={KeyboardOff} label={t`Put the keypad away`} onClick={onClose} />
        <PointKey {...typing} />
        <Button kind="primary" disabled={points === null} onClick={() => typing.onEnter(points)}>
          {t`Enter`}
        </Button>
      </div>
    </>
  );
}
