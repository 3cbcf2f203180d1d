/** How far a long job has come, from 0 to 1. */
export type Progress = (share: number) => void;

const SLICE_MS = 16;

/** Visits every item, and lets the page draw and answer taps in between. */
export async function forEachInSlices<T>(items: readonly T[], visit: (item: T, index: number) => void): Promise<void> {
  let since = performance.now();
  for (const [index, item] of items.entries()) {
    visit(item, index);
    if (index % 16 !== 15 || performance.now() - since < SLICE_MS) continue;
    await nextTask();
    since = performance.now();
  }
}

/** By a message, because timers crawl while the page is hidden. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
