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

/** A finger on the glass, at a person's pace: nothing of the test's own runs in the page meanwhile. */
export async function touch(page, element) {
  const { x, y } = await element.evaluate((control) => {
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    return { x: box.x + Math.min(box.width / 2, 20), y: box.y + box.height / 2 };
  });
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(400);
}

export const takeTimes = (page) => page.evaluate('window.tapTimes.splice(0)');
