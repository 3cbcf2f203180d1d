import { steadyTime } from '../../platform/steady-time';

/** The table phone's wall clock as read from another phone, whose own may be minutes out. */
export class HostClock {
  /** This phone's time, by which round trips are measured. */
  readonly localTime = steadyTime();
  #offset = 0;
  #halfRoundTrip = Number.POSITIVE_INFINITY;

  now(): number {
    return this.localTime() + this.#offset;
  }

  /**
   * The host read its clock at some moment of the round trip, so the quickest trip gives the best estimate. A slower
   * one replaces it only if the two cannot both be right, which means that one of the clocks has been set.
   */
  addReading(sentAt: number, hostTime: number, receivedAt: number): void {
    const halfRoundTrip = (receivedAt - sentAt) / 2;
    const offset = hostTime - (sentAt + halfRoundTrip);
    if (
      halfRoundTrip < 0 ||
      (halfRoundTrip > this.#halfRoundTrip && Math.abs(offset - this.#offset) <= halfRoundTrip + this.#halfRoundTrip)
    )
      return;
    this.#offset = offset;
    this.#halfRoundTrip = halfRoundTrip;
  }
}
