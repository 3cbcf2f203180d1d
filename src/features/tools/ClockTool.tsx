import { t } from '@lingui/core/macro';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Clock, pauseClock, startClock } from '../../engine/clock';
import { BothEndsScreen } from '../../game-kit/flat/FlatScreen';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { ClockControls, ClockFace } from '../../ui/ClockFace';
import { useCountdown } from '../../ui/countdown';
import { Segmented } from '../../ui/fields';
import { ClockDigits, ClockSweep } from '../../ui/flat/FlatClock';
import { NumberDialog } from '../../ui/NumberPad';
import { Screen } from '../../ui/Screen';
import { FlatTool, FlatToolBar, ToolButtons, useLiesFlat } from './tool-frame';
import { SecondsSchema, useToolState } from './tool-state';

const USUAL_SECONDS = [15, 30, 45, 60, 120, 300];

function lengthText(seconds: number): string {
  return seconds > 60 && seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

export function ClockTool(): JSX.Element {
  const { seconds, clock } = useToolState();
  const View = useLiesFlat() ? FlatClock : HeldClock;
  useEffect(keepAwake, []);
  return (
    <div class={clock.value ? 'tool-clock' : 'tool-clock tool-clock-ready'}>
      <View clock={clock.value ?? pauseClock(startClock(seconds.value, 0), 0)} />
    </div>
  );
}

function HeldClock({ clock }: { readonly clock: Clock }): JSX.Element {
  const { seconds, now } = useToolState();
  return (
    <Screen
      title={t`Clock`}
      subtitle={lengthText(seconds.value)}
      back="#/tools"
      tools={<ToolButtons />}
      actions={<ClockButtons />}
    >
      <ClockFace clock={clock} now={now} />
    </Screen>
  );
}

function FlatClock({ clock }: { readonly clock: Clock }): JSX.Element {
  const { clock: stored, now } = useToolState();
  const started = stored.value !== null;
  const countdown = useCountdown({ clock, now });
  return (
    <FlatTool title={t`Clock`} bar={<FlatToolBar />}>
      <BothEndsScreen backdrop={started && <ClockSweep countdown={countdown} />} actions={<ClockButtons />}>
        <ClockDigits countdown={countdown} />
        {started && countdown.phase === 'paused' && <p class="tool-flat-note quiet">{t`Paused`}</p>}
      </BothEndsScreen>
    </FlatTool>
  );
}

function ClockButtons(): JSX.Element {
  const { seconds, clock, now } = useToolState();
  const [typing, setTyping] = useState(false);

  function start(): void {
    clock.value = startClock(seconds.value, now());
  }

  if (clock.value) {
    return (
      <>
        <ClockControls clock={clock.value} now={now} onChange={(changed) => (clock.value = changed)} />
        <div class="row">
          <Button kind="outline" onClick={() => (clock.value = null)}>
            {t`Stop`}
          </Button>
          <Button kind="primary" Icon={RotateCcw} onClick={start}>
            {t`Restart`}
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <Segmented
        label={t`Length`}
        hideLabel
        choices={USUAL_SECONDS.map((value) => ({ value, label: lengthText(value) }))}
        value={seconds.value}
        onChange={(length) => (seconds.value = length)}
      />
      <div class="row">
        <Button kind="outline" onClick={() => setTyping(true)}>
          {t`Other length`}
        </Button>
        <Button kind="primary" onClick={start}>
          {t`Start`}
        </Button>
      </div>
      {typing && (
        <NumberDialog
          title={t`How many seconds?`}
          initial={seconds.value}
          objection={(length) => (v.is(SecondsSchema, length) ? null : t`From 1 second to just under 100 minutes.`)}
          onDone={(length) => {
            seconds.value = length;
            setTyping(false);
          }}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}
