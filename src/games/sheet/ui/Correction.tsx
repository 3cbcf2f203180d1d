import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CorrectionProps } from '../../../game-kit/game-screens';
import type { SheetTypes } from '../rules/sheet';
import { ScoreKeypad } from './ScoreKeypad';

export function Correction({ event, before, onSave }: CorrectionProps<SheetTypes>): JSX.Element | null {
  const [text, setText] = useState('');
  if (event.type !== 'scored') return null;
  return (
    <ScoreKeypad
      match={before}
      box={event}
      old={event.points}
      text={text}
      onType={setText}
      onEnter={(points) => onSave({ ...event, points })}
    />
  );
}
