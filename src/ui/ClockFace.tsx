import { t } from '@lingui/core/macro';
import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Clock, extendClock, pauseClock, resumeClock } from '../engine/clock';
import { Button } from './Button';
import { type ClockProps, useCountdown, useSecondsLeft } from './countdown';
import './clock-face.css';

const EXTRA_SECONDS = 15;

/** The countdown ring. */
export function ClockFace(props: ClockProps): JSX.Element {
  const { seconds, phase, share, digits, label } = useCountdown(props);
  return (
    <div class={`clock-face clock-${phase}`} role="timer" aria-label={label}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle class="clock-track" cx="50" cy="50" r="46" />
        <circle class="clock-ring" cx="50" cy="50" r="46" pathLength={1} style={{ strokeDashoffset: 1 - share }} />
        <text key={seconds} class={seconds === 0 || seconds >= 100 ? 'clock-words' : 'clock-digits'} x="50" y="50">
          {seconds === 0 ? t`Time!` : digits}
        </text>
        {phase === 'paused' && (
          <text class="clock-state" x="50" y="76">
            {t`Paused`}
          </text>
        )}
      </svg>
    </div>
  );
}

export function ClockControls({ clock, now, onChange }: ClockProps & { onChange(clock: Clock): void }): JSX.Element {
  const over = useSecondsLeft(clock, now) === 0;
  const paused = clock.status === 'paused';
  return (
    <div class="row">
      <Button
        Icon={paused ? Play : Pause}
        disabled={over}
        onClick={() => onChange((paused ? resumeClock : pauseClock)(clock, now()))}
      >
        {paused ? t`Resume` : t`Pause`}
      </Button>
      <Button
        onClick={() => onChange(extendClock(clock, EXTRA_SECONDS, now()))}
      >{t`+${{ seconds: EXTRA_SECONDS }} s`}</Button>
    </div>
  );
}
