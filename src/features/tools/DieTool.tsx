import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secureRandom } from '../../engine/random';
import { Button } from '../../ui/Button';
import { Die } from '../../ui/Die';
import { MuteButton } from '../../ui/MuteButton';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { dotted, formatNumber } from '../../ui/words';
import { useToolState } from './tool-state';

const SIDES = 20;
const REMEMBERED = 9;

export function DieTool(): JSX.Element {
  const { announce } = useServices();
  const { rolls } = useToolState();
  const [throws, setThrows] = useState<number | null>(null);
  const [latest = null, ...earlier] = rolls.value;
  function roll(): void {
    const number = secureRandom(SIDES) + 1;
    rolls.value = [number, ...rolls.value].slice(0, REMEMBERED);
    setThrows((throws ?? 0) + 1);
    announce(t`Rolled ${number}`);
  }
  return (
    <Screen
      title={t`d20`}
      back="#/tools"
      tools={<MuteButton />}
      actions={
        <Button kind="primary" onClick={roll}>
          {t`Roll`}
        </Button>
      }
    >
      <button type="button" class="tool-stage" aria-label={t`Throw the die`} onClick={roll}>
        <Die value={latest} roll={throws} />
      </button>
      <p class="tool-caption quiet">
        {earlier.length > 0
          ? t`Before that: ${{ rolls: dotted(...earlier.map(formatNumber)) }}`
          : t`Tap the die to roll it.`}
      </p>
    </Screen>
  );
}
