import { test } from '../browser/fixtures';
import { installMonkey } from '../browser/monkey';
import { press, takeTimes, touch, watchPresses, watchTaps } from './finger';
import { median, percentile, report, slowCpu } from './measure';

const TAPS = 60;

const WAYS = {
  'real cards': {},
  'the lighter way': { lighter: true },
  flat: { flat: true },
  digital: { digital: true },
};

const MODES = [
  ...Object.entries({ scruples: 'Scruples', scrummy: 'Scrummy', scream: 'Scream!' }).flatMap(([game, name]) =>
    Object.entries(WAYS).map(([way, mode]) => ({ ...mode, game, name: `${name}, ${way}` })),
  ),
  { game: 'sheet', name: 'Score sheet' },
  { game: 'sheet', name: 'Score sheet, flat', flat: true },
];

let bare = 0;

test.beforeAll(async ({ browser }) => {
  const page = await browser.newPage();
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>',
  );
  await page.evaluate(watchTaps);
  await slowCpu(page);
  for (let tap = 0; tap < 2 * TAPS; tap++) await touch(page, page.getByRole('button'));
  bare = percentile(await takeTimes(page), 0.95);
  await page.close();
});

test('taps in a page with one button and no app', () => {
  report('Tap to paint, 95th percentile: a page with one button', bare, 'ms');
});

for (const { game, name, digital, flat, lighter } of MODES) {
  test(`taps in ${name}`, async ({ phone, page }) => {
    await page.addInitScript(watchTaps);
    await page.addInitScript(installMonkey, { seed: 1 });
    await phone.startMatch(game, {
      digital,
      beforeStart: () => lighter && phone.tap(page.getByRole('switch').first()),
    });
    if (flat) await phone.tap('Lay flat on the table');
    await phone.goOffline();
    await slowCpu(page);
    for (let tap = 0; tap < TAPS; tap++) await touch(page, await page.evaluateHandle('window.monkey.nextMove()'));
    const times = await takeTimes(page);
    report(`Tap to paint, median: ${name}`, median(times), 'ms');
    report(`Tap to paint, 95th percentile, against one button: ${name}`, percentile(times, 0.95) / bare, '×', {
      atMost: 2.5,
    });
  });
}

for (const { game, name } of MODES.filter(({ digital }) => digital)) {
  test(`presses in ${name}`, async ({ phone, page }) => {
    await page.addInitScript(installMonkey, { seed: 1 });
    await phone.startMatch(game, { digital: true });
    await phone.goOffline();
    await page.evaluate(watchPresses);
    const devtools = await slowCpu(page);
    for (let tap = 0; tap < TAPS; tap++) await press(devtools, await page.evaluateHandle('window.monkey.nextMove()'));
    const reported = await page.evaluate('window.pressTimes');
    const times = [...reported, ...Array(TAPS - reported.length).fill(16)];
    report(`Touch to the press on screen, 95th percentile: ${name}`, percentile(times, 0.95), 'ms');
  });
}
