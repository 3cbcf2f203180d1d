import { test } from '@playwright/test';

/** Adds a row to the closing table. `target` is `{ atMost }` or `{ atLeast }`, or left out for a plain figure. */
export function report(name, value, unit = '', target = {}) {
  test.info().annotations.push({ type: 'figure', description: JSON.stringify({ name, value, unit, ...target }) });
}

export function percentile(values, share) {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export function median(values) {
  return percentile(values, 0.5);
}

/** Slows the page's CPU, and gives its DevTools session. */
export async function slowCpu(page, rate = 4) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return devtools;
}

export async function heapMegabytes(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}
