import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { NameTag } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { NumberPad } from '../../../ui/NumberPad';
import type { Person } from '../../../ui/person';
import { typedNumber } from '../../../ui/typed-number';
import { TypedScore, type TypingProps } from './TypedScore';
import { boxCaption } from './wording';
import './score-keypad.css';

interface ScoreKeypadProps extends TypingProps {
  readonly person: Person;
  readonly round: number;
  /** What the box holds now, if it has been written. */
  readonly old: number | null | undefined;
  readonly children?: ComponentChildren;
}

/** The keypad for one box. */
export function ScoreKeypad({ person, round, old, children, ...typing }: ScoreKeypadProps): JSX.Element {
  const { text, onType, onEnter } = typing;
  const points = typedNumber(text);
  return (
    <div class="score-keypad">
      <div class="score-typing">
        <div>
          <NameTag person={person} size={24} />
          <p class="small quiet one-line">{boxCaption(round, old)}</p>
        </div>
        <TypedScore {...typing} />
      </div>
      <NumberPad text={text} signed decimal onChange={onType} />
      <div class="row">
        <Button kind="outline" onClick={() => onEnter(null)}>
          {t`Blank`}
        </Button>
        {children}
        {/* Entering empties the display and so disables this: a double tap is harmless, so a quick second tap need not be ignored. */}
        <Button kind="primary" repeat disabled={points === null} onClick={() => onEnter(points)}>
          {t`Enter`}
        </Button>
      </div>
    </div>
  );
}
