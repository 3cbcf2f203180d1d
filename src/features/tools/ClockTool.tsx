import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { ClockSchema, pauseClock, startClock } from '../../engine/clock';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { ClockControls, ClockFace } from '../../ui/ClockFace';
import { Segmented } from '../../ui/fields';
import { MuteButton } from '../../ui/MuteButton';
import { NumberDialog } from '../../ui/NumberPad';
import { Screen } from '../../ui/Screen';
import { kept } from './kept';

const USUAL_SECONDS = [15, 30, 45, 60, 120, 300];
const MOST_SECONDS = 5999;

const SecondsSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_SECONDS));

const seconds = kept('seconds', SecondsSchema, 30);
const clock = kept('clock', v.nullable(ClockSchema), null);

function lengthText(length: number): string {
  return length > 60 && length % 60 === 0 ? `${length / 60} min` : `${length} s`;
}

function start(): void {
  clock.value = startClock(seconds.value, Date.now());
}

function reset(length = seconds.value): void {
  seconds.value = length;
  clock.value = null;
}

export function ClockTool(): JSX.Element {
  const [typing, setTyping] = useState(false);
  useEffect(keepAwake, []);
  const going = clock.value;
  return (
    <Screen
      title="Clock"
      subtitle={lengthText(seconds.value)}
      back="#/tools"
      tools={<MuteButton />}
      actions={
        going ? (
          <>
            <ClockControls clock={going} now={Date.now} onChange={(changed) => (clock.value = changed)} />
            <div class="row">
              <Button kind="outline" onClick={reset}>
                Stop
              </Button>
              <Button kind="primary" Icon={RotateCcw} onClick={start}>
                Restart
              </Button>
            </div>
          </>
        ) : (
          <>
            <Segmented
              label="Length"
              hideLabel
              choices={USUAL_SECONDS.map((value) => ({ value, label: lengthText(value) }))}
              value={seconds.value}
              onChange={reset}
            />
            <div class="row">
              <Button kind="outline" onClick={() => setTyping(true)}>
                Other length
              </Button>
              <Button kind="primary" onClick={start}>
                Start
              </Button>
            </div>
          </>
        )
      }
    >
      <div class={going ? 'tool-clock' : 'tool-clock tool-clock-ready'}>
        {/* A new face for each length, so that choosing a shorter one is not heard as time passing. */}
        <ClockFace key={seconds.value} clock={going ?? pauseClock(startClock(seconds.value, 0), 0)} now={Date.now} />
      </div>
      {typing && (
        <NumberDialog
          title="How many seconds?"
          initial={seconds.value}
          objection={(length) => (v.is(SecondsSchema, length) ? null : 'From 1 second to just under 100 minutes.')}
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
