import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { secureRandom } from '../../engine/random';
import { Button } from '../../ui/Button';
import { Die } from '../../ui/Die';
import { MuteButton } from '../../ui/MuteButton';
import { announce } from '../../ui/old-globals';
import { Screen } from '../../ui/Screen';
import { kept } from './kept';

const SIDES = 20;
const REMEMBERED = 9;

/** Newest first. */
const rolls = kept('rolls', v.array(v.number()), []);

export function DieTool(): JSX.Element {
  const [throws, setThrows] = useState<number | null>(null);
  const [latest = null, ...earlier] = rolls.value;
  function roll(): void {
    const number = secureRandom(SIDES) + 1;
    rolls.value = [number, ...rolls.value].slice(0, REMEMBERED);
    setThrows((throws ?? 0) + 1);
    announce(`Rolled ${number}`);
  }
  return (
    <Screen
      title="d20"
      back="#/tools"
      tools={<MuteButton />}
      actions={
        <Button kind="primary" onClick={roll}>
          Roll
        </Button>
      }
    >
      <button type="button" class="tool-stage" aria-label="Throw the die" onClick={roll}>
        <Die value={latest} roll={throws} />
      </button>
      <p class="tool-caption quiet">
        {earlier.length > 0 ? `Before that: ${earlier.join(' · ')}` : 'Tap the die to roll it.'}
      </p>
    </Screen>
  );
}
