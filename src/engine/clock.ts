import * as v from 'valibot';
import { clamp } from './lists';

const Milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A running clock is a wall-clock deadline, because timers stop while a phone sleeps. */
export const ClockSchema = v.variant('status', [
  v.object({ status: v.literal('running'), length: Milliseconds, endsAt: Milliseconds }),
  v.object({ status: v.literal('paused'), length: Milliseconds, left: Milliseconds }),
]);

export type Clock = v.InferOutput<typeof ClockSchema>;

export function startClock(seconds: number, now: number): Clock {
  return { status: 'running', length: seconds * 1000, endsAt: now + seconds * 1000 };
}

export function timeLeft(clock: Clock, now: number): number {
  return clock.status === 'paused' ? clock.left : clamp(clock.endsAt - now, 0, clock.length);
}

export function pauseClock(clock: Clock, now: number): Clock {
  return { status: 'paused', length: clock.length, left: timeLeft(clock, now) };
}

export function resumeClock(clock: Clock, now: number): Clock {
  return { status: 'running', length: clock.length, endsAt: now + timeLeft(clock, now) };
}

/** The extra time counts from now if the clock had already run out. */
export function extendClock(clock: Clock, seconds: number, now: number): Clock {
  const left = timeLeft(clock, now) + seconds * 1000;
  const longer: Clock = { status: 'paused', length: Math.max(clock.length, left), left };
  return clock.status === 'paused' ? longer : resumeClock(longer, now);
}
