/** How long work may hold the page between two frames. */
const SLICE_MS = 12;

/**
 * Runs a generator a slice at a time, so that the page can paint and take taps in between. `onPause` is told how often
 * it has yielded. The returned function stops it.
 */
export function runInSlices<T>(
  work: Generator<void, T>,
  onDone?: (result: T) => void,
  onPause?: (yields: number) => void,
): () => void {
  let yields = 0;
  let timer = setTimeout(function workOn() {
    for (const until = performance.now() + SLICE_MS; performance.now() < until; yields++) {
      const next = work.next();
      if (next.done) return onDone?.(next.value);
    }
    onPause?.(yields);
    timer = setTimeout(workOn);
  });
  return () => clearTimeout(timer);
}
