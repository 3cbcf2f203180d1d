import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { ask, expectCards } from '../browser/any-match';
import { Phone } from '../browser/phone';
import { addByHand, chooseGame, openLobby } from '../browser/room';
import { SHORT_MATCHES } from '../browser/short-matches';
import { launchTableside } from '../server/processes';
import { phoneContext } from './open-phone';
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

const BROWSERS = [
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
];

/** Opens a browser until the trial ends. `tap` takes patterns for the whole names of controls. */
async function inHand(open) {
  const browser = await open();
  onTestFinished(() => browser.close());
  async function find(pattern) {
    const point = await browser.run(pointOf, pattern);
    if (point.screen !== undefined) throw new Error(`No "${pattern}" in: ${point.screen}`);
    return point;
  }
  return {
    ...browser,
    words: () => browser.run(() => document.body.textContent.replace(/\s+/g, ' ')),
    saved: () => expect.poll(() => browser.run(() => document.documentElement.dataset.saved)).toBe('true'),
    async tap(...patterns) {
      for (const pattern of patterns) await browser.click(await vi.waitFor(() => find(pattern), { timeout: 30_000 }));
    },
  };
}

test.each(BROWSERS)(
  'in %s, a match of each game is played, reloaded, resumed and found in History',
  async (_, open) => {
    const { tap, words, saved, ...browser } = await inHand(open);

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
  },
);

test.each(BROWSERS)('in %s, a match is played flat on the table, and its chairs lie on the screen', async (_, open) => {
  const { tap, words, saved, ...browser } = await inHand(open);
  const [{ steps, ending }] = SHORT_MATCHES;
  await browser.open(server.url);
  await tap('Scruples \\d.*', 'Player 1 starts', 'Start', 'Lay flat on the table');
  const chairs = () =>
    [...document.querySelectorAll('[aria-label="Cards left"] .turned')].map((chair) => {
      const { top, right, bottom, left } = chair.querySelector('button').getBoundingClientRect();
      const inView = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      return `${chair.dataset.side} ${right - left > bottom - top ? 'wide' : 'tall'} ${inView}`;
    });
  await expect
    .poll(() => browser.run(chairs))
    .toEqual(['near wide true', 'left tall true', 'far wide true', 'right tall true']);
  for (const step of steps) await (step ? tap(step) : saved().then(browser.reload));
  await expect.poll(words).toMatch(ending);
});

test.each(BROWSERS)('in %s, a labelled group in a dialog ends at its buttons', async (_, open) => {
  const { tap, words, ...browser } = await inHand(open);
  await browser.open(server.url);
  await tap('Scream! \\d.*', 'Player 1 starts', 'Start', 'Scream!');
  await expect.poll(words).toContain('Who screamed?');
  const emptyHeight = () => {
    const group = document.querySelector('dialog[open] fieldset');
    return group.getBoundingClientRect().bottom - group.lastElementChild.getBoundingClientRect().bottom;
  };
  expect(await browser.run(emptyHeight)).toBeCloseTo(0, 0);
});

test.each(BROWSERS)('in %s, a guest joins a lobby, plays their own turn and sees the result', async (_, open) => {
  const guest = await inHand(open);
  const host = new Phone(await (await phoneContext(server.url, { serviceWorkers: 'block' })).newPage());
  const link = await openLobby(host, 'Ada');
  await guest.open(link);
  await expect.poll(guest.words).toContain('Your name');
  await guest.type('input', 'Ben');
  await guest.tap('Join');
  await host.tap('Let in');
  await expect.poll(guest.words).toContain('You are in, Ben');
  await addByHand(host, 'Cleo');
  await chooseGame(host, 'Scruples');
  await ask(host, 'Cleo');
  await guest.reload();
  await guest.tap('Ada,.*', 'Guessed right');
  await expectCards(host.page, 'Ben', 4);
  await host.tap('Menu', /^End early/);
  await expect.poll(guest.words).toMatch(/1st Ben.*4 cards left/);
  expect(host.faults).toEqual([]);
});
