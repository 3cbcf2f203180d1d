import { readLocal, writeLocal } from './web-storage';

/** The wall clock and the page's own timer drift apart by far less than this between two readings. */
const TOLERANCE_MS = 1000;

interface SteadyTimeOptions {
  /** How far the wall clock is already known to have been set back. */
  readonly setBack?: number;
  onSetBack?(total: number): void;
}

/**
 * `Date.now`, except that it runs on when the phone's time is set back. A jump forward is followed, because that is
 * also how sleep looks: `performance.now` stops while a phone sleeps.
 */
export function steadyTime({ setBack = 0, onSetBack }: SteadyTimeOptions = {}): () => number {
  let offset = setBack;
  let last = { wall: Date.now(), timer: performance.now() };
  return () => {
    const reading = { wall: Date.now(), timer: performance.now() };
    const lost = Math.round(reading.timer - last.timer - (reading.wall - last.wall));
    last = reading;
    if (lost > TOLERANCE_MS) {
      offset += lost;
      onSetBack?.(offset);
    }
    return reading.wall + offset;
  };
}

/**
 * A steady time that outlasts a reload. The phone keeps one correction under each `key`, for the `owner` that last
 * needed one. `notBefore` is a time that it has already given, in case the clock was set back while the app was closed.
 */
export function storedSteadyTime(key: string, owner: string, notBefore = 0): () => number {
  const storageKey = `tableside.time-set-back.${key}`;
  const [storedOwner, stored] = readLocal(storageKey)?.split(' ') ?? [];
  const known = (storedOwner === owner && Number(stored)) || 0;
  const setBack = Math.max(known, notBefore - Date.now());
  const onSetBack = (total: number): void => writeLocal(storageKey, `${owner} ${total}`);
  if (setBack > known) onSetBack(setBack);
  return steadyTime({ setBack, onSetBack });
}
