/** The table phone's wall clock as read from another phone, whose own may be minutes out. */
export class HostClock {
  #offset = 0;
  #doubt = Number.POSITIVE_INFINITY;

  now(): number {
    return Date.now() + this.#offset;
  }

  /**
   * The host read its clock at some moment of the round trip, so the quickest trip is the best guide. A reading
   * that it cannot explain means that one of the clocks has been set.
   */
  learn(sentAt: number, hostTime: number, receivedAt: number): void {
    const doubt = (receivedAt - sentAt) / 2;
    const offset = hostTime - (sentAt + doubt);
    if (doubt < 0 || (doubt > this.#doubt && Math.abs(offset - this.#offset) <= doubt + this.#doubt)) return;
    this.#offset = offset;
    this.#doubt = doubt;
  }
}
