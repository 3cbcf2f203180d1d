import { t } from '@lingui/core/macro';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { pauseClock, startClock } from '../../engine/clock';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { ClockControls, ClockFace } from '../../ui/ClockFace';
import { Segmented } from '../../ui/fields';
import { MuteButton } from '../../ui/MuteButton';
import { NumberDialog } from '../../ui/NumberPad';
import { Screen } from '../../ui/Screen';
import { SecondsSchema, useToolState } from './tool-state';

const USUAL_SECONDS = [15, 30, 45, 60, 120, 300];

function lengthText(seconds: number): string {
  return seconds > 60 && seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

export function ClockTool(): JSX.Element {
  const { seconds, clock } = useToolState();
  const [typing, setTyping] = useState(false);
  useEffect(keepAwake, []);
  const started = clock.value;

  function start(): void {
    clock.value = startClock(seconds.value, Date.now());
  }

  function reset(length = seconds.value): void {
    seconds.value = length;
    clock.value = null;
  }

  return (
    <Screen
      title={t`Clock`}
      subtitle={lengthText(seconds.value)}
      back="#/tools"
      tools={<MuteButton />}
      actions={
        started ? (
          <>
            <ClockControls clock={started} now={Date.now} onChange={(changed) => (clock.value = changed)} />
            <div class="row">
              <Button kind="outline" onClick={reset}>
                {t`Stop`}
              </Button>
              <Button kind="primary" Icon={RotateCcw} onClick={start}>
                {t`Restart`}
              </Button>
            </div>
          </>
        ) : (
          <>
            <Segmented
              label={t`Length`}
              hideLabel
              choices={USUAL_SECONDS.map((value) => ({ value, label: lengthText(value) }))}
              value={seconds.value}
              onChange={reset}
            />
            <div class="row">
              <Button kind="outline" onClick={() => setTyping(true)}>
                {t`Other length`}
              </Button>
              <Button kind="primary" onClick={start}>
                {t`Start`}
              </Button>
            </div>
          </>
        )
      }
    >
      <div class={started ? 'tool-clock' : 'tool-clock tool-clock-ready'}>
        {/* A new face for each length, so that choosing a shorter one is not heard as time passing. */}
        <ClockFace key={seconds.value} clock={started ?? pauseClock(startClock(seconds.value, 0), 0)} now={Date.now} />
      </div>
      {typing && (
        <NumberDialog
          title={t`How many seconds?`}
          initial={seconds.value}
          objection={(length) => (v.is(SecondsSchema, length) ? null : t`From 1 second to just under 100 minutes.`)}
          onDone={(length) => {
            reset(length);
            setTyping(false);
          }}
          onClose={() => setTyping(false)}
        />
      )}
    </Screen>
  );
}
