import { setTimeout } from 'node:timers/promises';

/** Times each real tap from the finger's lifting to the end of the frame that shows its effect. */
export function watchTaps() {
  window.tapTimes = [];
  const afterFrame = (task) => requestAnimationFrame(() => scheduler.postTask(task, { priority: 'user-blocking' }));
  addEventListener(
    'click',
    (event) => event.isTrusted && afterFrame(() => window.tapTimes.push(performance.now() - event.timeStamp)),
    true,
  );
}

function pointOn(element) {
  return element.evaluate((control) => {
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    return { x: box.x + Math.min(box.width / 2, 20), y: box.y + box.height / 2 };
  });
}

/** A finger on the glass, at a person's pace: nothing of the test's own runs in the page meanwhile. */
export async function touch(page, element) {
  const { x, y } = await pointOn(element);
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(400);
}

/** The same, with the finger down for a tenth of a second. */
export async function press(devtools, element) {
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await pointOn(element)] });
  await setTimeout(100);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await setTimeout(400);
}

/**
 * Keeps the browser's own times from a finger's landing to the next frame on screen, as it holds a page's tasks back
 * while a finger is down. It rounds them to 8 ms, and reports none under 16.
 */
export function watchPresses() {
  window.pressTimes = [];
  new PerformanceObserver((entries) =>
    window.pressTimes.push(...entries.getEntriesByName('pointerdown').map(({ duration }) => duration)),
  ).observe({ type: 'event', durationThreshold: 16 });
}

export const takeTimes = (page) => page.evaluate('window.tapTimes.splice(0)');
