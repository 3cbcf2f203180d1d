/** Stops the page's time at this moment. With its timer stopped too, it cannot take that for a clock set back. */
export async function holdTimeAt(page, time) {
  await page.clock.setFixedTime(time);
  await page.addInitScript(() => Object.defineProperty(performance, 'now', { value: () => 0 }));
}
