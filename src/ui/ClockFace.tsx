import { plural, t } from '@lingui/core/macro';
import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { type Clock, extendClock, pauseClock, resumeClock, timeLeft } from '../engine/clock';
import { Button } from './Button';
import { useServices } from './services';
import './clock-face.css';

const TICKING_SECONDS = 5;
const ANNOUNCED_SECONDS = [10, TICKING_SECONDS, 0];
const EXTRA_SECONDS = 15;

interface ClockProps {
  readonly clock: Clock;
  readonly now: () => number;
}

/** Whole seconds left. It wakes once a second while the clock runs, and never otherwise. */
function useSecondsLeft(clock: Clock, now: () => number): number {
  const [, redraw] = useReducer<number, unknown>((draws) => draws + 1, 0);
  const seconds = Math.ceil(timeLeft(clock, now()) / 1000);
  useEffect(() => {
    if (clock.status === 'paused' || seconds === 0) return;
    const timer = setTimeout(redraw, timeLeft(clock, now()) - (seconds - 1) * 1000);
    document.addEventListener('visibilitychange', redraw);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', redraw);
    };
  });
  return seconds;
}

function timeLeftText(seconds: number): string {
  return plural(seconds, { 0: 'Time is up', one: '# second left', other: '# seconds left' });
}

/** The countdown ring, with its ticks, its alarm and its announcements. */
export function ClockFace({ clock, now }: ClockProps): JSX.Element {
  const { cue, announce } = useServices();
  const seconds = useSecondsLeft(clock, now);
  const shown = useRef(seconds);
  useEffect(() => {
    const fell = seconds < shown.current;
    shown.current = seconds;
    if (!fell) return;
    if (seconds <= TICKING_SECONDS) cue(seconds === 0 ? 'time' : 'tick');
    if (ANNOUNCED_SECONDS.includes(seconds)) announce(timeLeftText(seconds));
  }, [seconds]);

  const paused = clock.status === 'paused';
  const phase = seconds === 0 ? 'over' : paused ? 'paused' : seconds <= TICKING_SECONDS ? 'last' : 'running';
  // While it runs, the ring glides towards where it will be in a second.
  const share = paused ? clock.left / clock.length : (Math.max(0, seconds - 1) * 1000) / clock.length;
  const digits = seconds < 100 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <div class={`clock-face clock-${phase}`} role="timer" aria-label={timeLeftText(seconds)}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle class="clock-track" cx="50" cy="50" r="46" />
        <circle class="clock-ring" cx="50" cy="50" r="46" pathLength={1} style={{ strokeDashoffset: 1 - share }} />
        <text key={seconds} class={seconds === 0 || seconds >= 100 ? 'clock-words' : 'clock-digits'} x="50" y="50">
          {seconds === 0 ? t`Time!` : digits}
        </text>
        {phase === 'paused' && (
          <text class="clock-state" x="50" y="79">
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
