import { plural } from '@lingui/core/macro';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { type Clock, timeLeft } from '../engine/clock';
import { useServices } from './services';

const TICKING_SECONDS = 5;
const WARNING_SECONDS = 10;

export interface ClockProps {
  readonly clock: Clock;
  readonly now: () => number;
}

/** A clock as it is drawn this second. */
export interface Countdown {
  readonly seconds: number;
  readonly phase: 'running' | 'last' | 'paused' | 'over';
  /** How much of it is left, from 0 to 1. While it runs, this is where it will be in a second, to glide towards. */
  readonly share: number;
  /** "17" or "1:45" */
  readonly digits: string;
  /** "17 seconds left" */
  readonly label: string;
}

/** Whole seconds left. It wakes once a second while the clock runs, and never otherwise. */
export function useSecondsLeft(clock: Clock, now: () => number): number {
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

/** Follows a clock, and makes its ticks, its alarm and its announcements. Call it once for each clock. */
export function useCountdown({ clock, now }: ClockProps): Countdown {
  const { cue, announce, say } = useServices();
  const seconds = useSecondsLeft(clock, now);
  const label = plural(seconds, { 0: 'Time is up', one: '# second left', other: '# seconds left' });
  const shown = useRef(seconds);
  useEffect(() => {
    const fell = seconds < shown.current;
    shown.current = seconds;
    if (!fell || clock.status === 'paused') return;
    if (seconds <= TICKING_SECONDS) cue(seconds === 0 ? 'time' : 'tick');
    if ([WARNING_SECONDS, TICKING_SECONDS, 0].includes(seconds)) announce(label);
    if (seconds === WARNING_SECONDS) say(plural(seconds, { one: '# second', other: '# seconds' }));
    if (seconds === 0) say(label);
  }, [seconds]);

  const paused = clock.status === 'paused';
  return {
    seconds,
    label,
    phase: seconds === 0 ? 'over' : paused ? 'paused' : seconds <= TICKING_SECONDS ? 'last' : 'running',
    share: paused ? clock.left / clock.length : (Math.max(0, seconds - 1) * 1000) / clock.length,
    digits: seconds < 100 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  };
}
