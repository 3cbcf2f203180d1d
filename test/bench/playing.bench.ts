import { test } from '../browser/fixtures';
import { takeTimes, touch, watchTaps } from './finger';
import { heapMegabytes, median, report, slowCpu } from './measure';

const GAMES = [
  { game: 'scruples', name: 'Scruples', first: [], step: ['\\w+, \\d+ cards.*', 'Guessed wrong'] },
  { game: 'scrummy', name: 'Scrummy', first: ['Roll for .*'], step: ['Next: .*'] },
  { game: 'scream', name: 'Scream!', first: [], step: ['Next: .*'] },
];

/** Runs in the page: plays without a finger, to get far into a match. */
async function repeat({ patterns, times }) {
  const channel = new MessageChannel();
  const tick = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  const find = (pattern) =>
    [...document.querySelectorAll('button:enabled')].find((button) =>
      new RegExp(`^${pattern}$`).test((button.ariaLabel ?? button.textContent).trim()),
    );
  for (let time = 0; time < times; time++) {
    for (const pattern of patterns) {
      while (!find(pattern)) await tick();
      find(pattern).click();
      await tick();
    }
  }
}

for (const { game, name, first, step } of GAMES) {
  test(`a match of ${name} with 2,000 steps`, async ({ phone, page }) => {
    await page.addInitScript(watchTaps);
    await page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.undo-bar')) return;
        observer.disconnect();
        window.shown = new Promise((resolve) =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
        );
      }).observe(document, { childList: true, subtree: true });
    });
    await phone.startMatch(game);
    await phone.goOffline();
    await page.evaluate(repeat, { patterns: first, times: 1 });
    const devtools = await slowCpu(page, 1);

    async function costAfter(times) {
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await page.evaluate(repeat, { patterns: step, times });
      // Both measurements start from a fresh page, so that neither has the warmer compiler.
      await phone.reload();
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      for (let lap = 0; lap < 15; lap++) {
        for (const pattern of step)
          await touch(page, page.getByRole('button', { name: new RegExp(`^${pattern}$`) }).first());
      }
      return median((await takeTimes(page)).filter((_, tap) => (tap + 1) % step.length === 0));
    }

    const [early, late] = [await costAfter(20), await costAfter(1965)];
    report(`Tap at step 2,000 against step 20: ${name}`, late / early, '×', { atMost: 1.5 });

    const launches = [];
    for (let launch = 0; launch < 5; launch++) {
      await page.reload({ waitUntil: 'commit' });
      await page.waitForTimeout(2000);
      launches.push(await (await page.waitForFunction(() => window.shown)).jsonValue());
    }
    report(`Offline launch into a match of 2,000 steps: ${name}`, median(launches), 'ms', { atMost: 500 });
  });
}

test('idle matches', async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.woken = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      const counted =
        (task) =>
        (...args) => {
          window.woken += 1;
          task(...args);
        };
      window[name] = (task, ...rest) => schedule(counted(task), ...rest);
    }
  });
  let stirrings = 0;
  for (const { game, first, step } of GAMES) {
    await phone.startMatch(game);
    await page.evaluate(repeat, { patterns: [...first, ...step], times: 1 });
    await page.waitForTimeout(2000);
    await page.evaluate('window.woken = 0');
    await page.waitForTimeout(10_000);
    stirrings += await page.evaluate('window.woken + document.getAnimations().length');
    await phone.tap('Back');
  }
  report('Timers, frames and animations in 10 idle seconds of each game', stirrings, '', { atMost: 0 });
});

test('memory over 20 matches', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  const devtools = await slowCpu(page, 1);
  const wholeMatch = [...Array(17).fill(['\\w+, \\d+ cards?.*', 'Guessed right']).flat(), 'Rematch'];
  const heapAfter = async (times) => {
    await page.evaluate(repeat, { patterns: wholeMatch, times });
    await phone.saved();
    await page.waitForTimeout(1000);
    return heapMegabytes(devtools);
  };
  const [early, late] = [await heapAfter(2), await heapAfter(18)];
  report('Heap after 20 matches against after 2', late / early, '×', { atMost: 1.2 });
});
