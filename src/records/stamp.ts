import * as v from 'valibot';

/**
 * When an edit was made, by a hybrid logical clock (Kulkarni and others, "Logical Physical Clocks", 2014). It is
 * milliseconds and a counter in hex, then the id of the page that made it: `019b56f1c2a00003-5e0c91d7`. Stamps sort as
 * text, and a new one is later than every stamp that its maker has heard of, whatever the phone's own time says.
 */
export type Stamp = string;

/** The stamp of everything that has never been edited, and of all of format 1. */
export const OLDEST: Stamp = '';

export const StampSchema = v.pipe(v.string(), v.regex(/^([\da-f]{16}-[\da-z]+)?$/));

const DIGITS = 16;
const COUNTER_BITS = 16n;
const LAST = 0xffff_ffff_ffff_ffffn;

export interface Stamper {
  next(): Stamp;
  hear(stamp: Stamp): void;
  /** The latest stamp made or heard. */
  latest(): Stamp;
}

/** No two stampers may share a `maker`. */
export function createStamper(maker: string, now: () => number): Stamper {
  let latest = OLDEST;
  return {
    next() {
      const counted = BigInt(`0x0${latest.slice(0, DIGITS)}`) + 1n;
      const timed = BigInt(Math.floor(now())) << COUNTER_BITS;
      const time = timed > counted ? timed : counted;
      latest = `${(time < LAST ? time : LAST).toString(16).padStart(DIGITS, '0')}-${maker}`;
      return latest;
    },
    hear(stamp) {
      if (stamp > latest) latest = stamp;
    },
    latest: () => latest,
  };
}

export function makerOf(stamp: Stamp): string {
  return stamp.slice(DIGITS + 1);
}
