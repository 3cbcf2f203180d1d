import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secureRandom } from '../../engine/random';
import { Button } from '../../ui/Button';
import { Die } from '../../ui/Die';
import { Digits } from '../../ui/flat/Digits';
import { SIDES } from '../../ui/flat/side';
import { Turned } from '../../ui/flat/Turned';
import { Screen, ScreenTitle } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { dotted, formatNumber } from '../../ui/words';
import { FlatToolBar, ToolButtons, useLiesFlat } from './tool-frame';
import { useToolState } from './tool-state';

const FACES = 20;
const REMEMBERED = 9;

export function DieTool(): JSX.Element {
  const { announce, say } = useServices();
  const { rolls } = useToolState();
  const flat = useLiesFlat();
  // The layout in which the die was last thrown is kept, so that it does not tumble again in the other.
  const [thrown, setThrown] = useState({ times: 0, flat });
  const throws = thrown.times > 0 && thrown.flat === flat ? thrown.times : null;
  const [latest = null, ...earlier] = rolls.value;
  const caption =
    earlier.length > 0
      ? t`Before that: ${{ rolls: dotted(...earlier.map(formatNumber)) }}`
      : t`Tap the die to roll it.`;

  function roll(): void {
    const number = secureRandom(FACES) + 1;
    rolls.value = [number, ...rolls.value].slice(0, REMEMBERED);
    setThrown({ times: thrown.times + 1, flat });
    announce(t`Rolled ${number}`);
    say(formatNumber(number));
  }

  if (flat) {
    return (
      <div class="page">
        <ScreenTitle title={t`d20`} class="unseen" />
        <button type="button" class="tool-flat-die" aria-label={t`Throw the die`} onClick={roll}>
          <Die value={latest} roll={throws} />
          {latest !== null && <RollOnEverySide key={throws} roll={latest} tumbling={throws !== null} />}
        </button>
        <FlatToolBar>
          <p class="small quiet">{caption}</p>
        </FlatToolBar>
      </div>
    );
  }
  return (
    <Screen
      title={t`d20`}
      back="#/tools"
      tools={<ToolButtons />}
      actions={
        <Button kind="primary" onClick={roll}>
          {t({ message: 'Roll', context: 'verb' })}
        </Button>
      }
    >
      <button type="button" class="tool-stage" aria-label={t`Throw the die`} onClick={roll}>
        <Die value={latest} roll={throws} />
      </button>
      <p class="tool-caption quiet">{caption}</p>
    </Screen>
  );
}

function RollOnEverySide({ roll, tumbling }: { readonly roll: number; readonly tumbling: boolean }): JSX.Element[] {
  return SIDES.map((side) => (
    <div
      key={side}
      class={tumbling ? 'tool-roll tool-roll-tumbling display' : 'tool-roll display'}
      style={{ gridArea: side }}
      aria-hidden
    >
      <Turned side={side}>
        <Digits value={roll} />
      </Turned>
    </div>
  ));
}
