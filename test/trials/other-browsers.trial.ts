import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { SHORT_MATCHES } from '../browser/short-matches';
import { launchTableside } from '../server/processes';
import { openFirefox, openWebKit } from './other-browsers';

const server = await launchTableside();
afterAll(() => server.stop());

/** Runs in the page: where to tap the control with this name, once a tap there would reach it. */
function pointOf(pattern) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const nameOf = (control) => (control.getAttribute('aria-label') ?? control.textContent).replace(/\s+/g, ' ').trim();
  const control = [...top.querySelectorAll('button:enabled, a')].find((one) =>
    new RegExp(`^${pattern}$`).test(nameOf(one)),
  );
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  const point = box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  const still = top.querySelector('.dialog-panel')?.getAnimations().length !== 1;
  return point && still && control.contains(document.elementFromPoint(point.x, point.y))
    ? point
    : { screen: top.textContent };
}

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('in %s, a match of each game is played, reloaded, resumed and found in History', async (_, open) => {
  const browser = await open();
  onTestFinished(() => browser.close());
  const words = () => browser.run(() => document.body.textContent.replace(/\s+/g, ' '));
  const saved = () => expect.poll(() => browser.run(() => document.documentElement.dataset.saved)).toBe('true');

  async function tap(pattern) {
    const find = async () => {
      const point = await browser.run(pointOf, pattern);
      if (point.screen !== undefined) throw new Error(`No "${pattern}" in: ${point.screen}`);
      return point;
    };
    await browser.click(await vi.waitFor(find, { timeout: 30_000 }));
  }

  async function reloadAndResume() {
    await saved();
    await browser.open(`${server.url}#/`);
    await browser.reload();
    await tap('.*Resume');
  }

  await browser.open(server.url);
  for (const { game, steps, ending } of SHORT_MATCHES) {
    for (const step of [`${game} \\d.*`, 'Player 1 starts', 'Start', ...steps])
      await (step ? tap(step) : reloadAndResume());
    await expect.poll(words).toMatch(ending);
    await saved();
    await tap('Home');
  }
  await tap('History');
  await expect.poll(words).toContain('3 matches');
});
