import { expect, test } from '@playwright/test';
import { ask } from '../browser/any-match';
import { Phone } from '../browser/phone';
import { putRows } from '../browser/stored';
import { clubHistory, longHistory } from '../history/long-history';
import { heapMegabytes, median, report, slowCpu } from './measure';

const RUNS = 9;

/** Runs in the page. Gives the time at the end of the first frame that holds the selector. */
function paintOf(selector) {
  return new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector))
        scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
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

/** An installed, offline, slowed phone with an open match and these rows. */
async function phoneWith(browser, rows) {
  const page = await (await browser.newContext()).newPage();
  const phone = new Phone(page);
  await page.addInitScript(`globalThis.homePainted = (${paintOf})('.home-resume')`);
  await phone.startMatch('scruples');
  await putRows(phone, rows);
  await phone.goOffline();
  return Object.assign(phone, { devtools: await slowCpu(page) });
}

/** The phones take turns, so that the machine's noise falls on both. A first run only warms the browser's caches. */
async function compare(name, phones, atMost, measure) {
  const times = phones.map(() => []);
  for (let run = 0; run <= RUNS; run += 1) {
    for (const [at, phone] of phones.entries()) {
      await launch(phone.page);
      await phone.saved();
      times[at].push(await measure(phone));
      // Whatever the page does after its paint must not slow the other phone.
      await phone.page.goto('about:blank');
    }
  }
  const [small, large] = times.map((own) => median(own.slice(1)));
  report(`${name}: the longer history`, large, 'ms');
  report(`${name}: against the shorter`, large / small, '×', { atMost });
}

const openHistory = ({ page }) => follow(page, 'a[href="#/history"]', '.line-chart');

test('History with 10,000 matches and with 100', async ({ browser }) => {
  const phones = [await phoneWith(browser, longHistory(100)), await phoneWith(browser, longHistory(10_000))];
  const [, { page, devtools }] = phones;
  await launch(page);
  report('History at 10,000 matches, the one time that it counts them all', await openHistory({ page }), 'ms');
  await expect(page.getByRole('slider', { name: 'Wins over 2,500 game nights' })).toBeVisible();
  report('Heap with History open, 10,000 matches', await heapMegabytes(devtools), 'MB', { atMost: 100 });
  const skill = await follow(page, 'a[href$="/skill"]', '[aria-label="Skill rating"]');
  report('Skill ratings drawn, 10,000 matches', skill, 'ms');

  await compare('History at 10,000 matches and at 100', phones, 1.5, openHistory);
  await compare('The same after one more match', phones, 1.5, async (phone) => {
    await phone.tap(phone.page.locator('a[href="#/new/scruples"]'), 'Ada starts', 'Start');
    await ask(phone, 'Ben', 'Guessed right');
    await phone.tap('Menu', /^End early/);
    await phone.saved();
    await launch(phone.page);
    return openHistory(phone);
  });
});

test('Home, set-up and resuming with 10,000 matches and 500 players, and with none', async ({ browser }) => {
  const tonight = new Date(Date.now() - 5 * 3_600_000).toLocaleDateString('sv');
  const phones = [await phoneWith(browser, {}), await phoneWith(browser, clubHistory(10_000, tonight))];
  await launch(phones[1].page);
  await expect(phones[1].page.getByRole('link', { name: /^Tonight: 4 matches/ })).toBeVisible();
  /** People look at Home for a moment before they tap. */
  const tap =
    (link, selector) =>
    async ({ page }) => {
      await page.waitForTimeout(1000);
      return follow(page, link, selector);
    };
  const steps = {
    Home: ({ page }) => page.evaluate('homePainted'),
    'Set-up of Scruples': tap('a[href="#/new/scruples"]', '[aria-label="Seats"]'),
    'Set-up of a score sheet': tap('a[href="#/new/sheet"]', '[aria-label="Seats"]'),
    Resuming: tap('.home-resume', '[aria-label="Menu"]'),
  };
  for (const [name, measure] of Object.entries(steps))
    await compare(`${name} at 10,000 matches and at none`, phones, 1.2, measure);
});
