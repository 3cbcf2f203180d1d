import { expect, TELEVISION } from './room';

const SOFA_TEXT = 1 / 60;

/** Runs in the page. Lists what scrolls or is out of sight, and words lower than this share of the screen's height. */
function televisionFaults(least) {
  const faults = [];
  for (const element of document.querySelectorAll('.television, .television *')) {
    const text = [...element.childNodes]
      .map((node) => node.data ?? '')
      .join('')
      .trim();
    const style = getComputedStyle(element);
    if (/auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1)
      faults.push(`${element.className} scrolls`);
    if (!text || element.closest('.unseen, svg')) continue;
    const { top, right, bottom, left } = element.getBoundingClientRect();
    if (top < 0 || left < 0 || right > innerWidth || bottom > innerHeight) faults.push(`"${text}" is off the screen`);
    if (Number.parseFloat(style.fontSize) * element.currentCSSZoom < innerHeight * least)
      faults.push(`"${text}" is too small`);
  }
  return faults;
}

/** The show fits a small and a large television, and can be read from a sofa. SCREENSHOTS works as for match screens. */
export async function expectShowFits(television, name) {
  const { page } = television;
  await expect(page.getByRole('region', { name: 'Room' })).toBeVisible();
  for (const size of [{ width: 1920, height: 1080 }, TELEVISION.viewport]) {
    await page.setViewportSize(size);
    await page.waitForFunction(({ width }) => innerWidth === width, size);
    await expect
      .configure({ soft: true, timeout: 5000 })
      .poll(() => page.evaluate(televisionFaults, SOFA_TEXT), { message: name })
      .toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/tv-${name}-${size.height}.png` });
  }
}
