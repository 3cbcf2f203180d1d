import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { boxOf } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { columnOf } from '../rules/sides';
import type { Box } from './score-writer';
import { sidePerson } from './side-names';
import { PointKey, SumKeys, TypedScore, type TypingProps } from './TypedScore';
import { typedSum } from './typed-sum';
import { boxCaption } from './wording';
import './score-keypad.css';

interface ScoreKeypadProps extends Omit<TypingProps, 'old'> {
  readonly match: Pick<Onlooker<SheetTypes>, 'state' | 'person'>;
  readonly box: Box;
  /** What the box holds, where that is not what the sheet shows. */
  readonly old?: number | null;
  /** Stands beside Blank. */
  readonly children?: ComponentChildren;
}

/** The keypad for one box. */
export function ScoreKeypad({ match, box, children, ...props }: ScoreKeypadProps): JSX.Element {
  const { state } = match;
  const { text, onEnter, old = boxOf(state, box.round, box.seat) } = props;
  const typing = { ...props, old };
  const points = typedSum(text);
  return (
    <div class="score-keypad">
      <div class="score-typing">
        <div>
          <NameTag person={sidePerson(match, columnOf(state, box.seat))} size={24} />
          <p class="small quiet one-line">{boxCaption(state, box.round, old, text)}</p>
        </div>
        <TypedScore {...typing} />
      </div>
      <SumKeys {...typing} keys="12345+67890−" columns={6} />
      <div class="score-buttons">
        <PointKey {...typing} />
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
