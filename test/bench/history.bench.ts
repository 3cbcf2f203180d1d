import { expect, test } from '../browser/fixtures';
import { putRows } from '../browser/stored';
import { longHistory } from '../history/long-history';
import { heapMegabytes, median, report, slowCpu } from './measure';

const RUNS = 7;
const NUMBER = new Intl.NumberFormat('en-GB');

/** Runs in the page. Gives the time at the end of the first frame that holds the selector. */
function paintOf(selector) {
  return new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/** Milliseconds from a tap on a link to the paint of what it leads to. */
async function follow(page, link, selector) {
  await page.locator(link).first().waitFor();
  return page.evaluate(`(async () => {
    const start = performance.now();
    document.querySelector(${JSON.stringify(link)}).click();
    return (await (${paintOf})(${JSON.stringify(selector)})) - start;
  })()`);
}

async function launch(page) {
  await page.goto('#/');
  await page.reload();
}

for (const [matches, atMost] of [
  [1000, 300],
  [10_000, 1000],
]) {
  test(`History with ${matches} matches`, async ({ phone, page }) => {
    await phone.open();
    await putRows(phone, longHistory(matches));
    await phone.goOffline();
    const devtools = await slowCpu(page);
    const size = NUMBER.format(matches);
    for (const [when, pause] of Object.entries({ 'at once': 0, '1.5 s': 1500 })) {
      const times = [];
      for (let run = 0; run < RUNS; run += 1) {
        await launch(page);
        await phone.saved();
        await page.waitForTimeout(pause);
        times.push(await follow(page, 'a[href="#/history"]', '.line-chart'));
      }
      report(`History drawn, tapped ${when} after a launch, ${size} matches`, median(times), 'ms', { atMost });
    }
    await expect(
      page.getByRole('slider', { name: `Wins over ${NUMBER.format(matches / 4)} game nights` }),
    ).toBeVisible();
    report(`Heap with History open, ${size} matches`, await heapMegabytes(devtools), 'MB', { atMost: 100 });
    report(
      `Skill ratings drawn, ${size} matches`,
      await follow(page, 'a[href$="/skill"]', '[aria-label="Skill rating"]'),
      'ms',
    );
  });
}

test('Home and resuming, empty and with 10,000 matches', async ({ phone, page }) => {
  await page.addInitScript(`globalThis.homePainted = (${paintOf})('.home-resume')`);
  await phone.startMatch('scruples');
  await phone.goOffline();
  await slowCpu(page);

  async function measure() {
    const [home, resume] = [[], []];
    // The first run only warms the browser's caches, which would otherwise favour whichever is measured second.
    for (let run = 0; run <= RUNS; run += 1) {
      await launch(page);
      home.push(await page.evaluate('homePainted'));
      resume.push(await follow(page, '.home-resume', '[aria-label="Menu"]'));
    }
    return { home: median(home.slice(1)), resume: median(resume.slice(1)) };
  }

  const empty = await measure();
  const tonight = new Date(Date.now() - 5 * 3_600_000).toLocaleDateString('sv');
  await putRows(phone, longHistory(10_000, tonight));
  const full = await measure();
  await launch(page);
  await expect(page.getByRole('link', { name: /^Tonight: 4 matches/ })).toBeVisible();
  report('Home at 10,000 matches against none', full.home / empty.home, '×', { atMost: 1.2 });
  report('Resuming at 10,000 matches against none', full.resume / empty.resume, '×', { atMost: 1.2 });
});
