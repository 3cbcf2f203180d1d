import { expect, test } from 'vitest';
import { killWhileWriting, launch } from '../browser/crashes';
import { Phone } from '../browser/phone';
import { countResults, historyWithLogs, newGroup, putSharedGroup } from '../browser/shared-group';
import { databaseOf } from '../browser/stored';
import { launchTableside } from '../server/processes';
import { temporaryFolder } from '../server/sockets';
import { phoneContext } from './open-phone';
import { started } from './started';

const MATCHES = 5000;

test('a browser that is killed again and again during its first sync has only whole matches, and then all', async () => {
  const { url } = await started(launchTableside());
  const [group, profile] = [newGroup(), temporaryFolder()];
  const full = new Phone(await (await phoneContext(url, { serviceWorkers: 'block' })).newPage());
  await full.open();
  await putSharedGroup(full, group, historyWithLogs(MATCHES));
  await full.reload();
  const sent = await databaseOf(full.page);

  async function live(job) {
    const { page, kill } = await launch(profile);
    try {
      return await job(new Phone(page));
    } finally {
      await kill();
    }
  }

  /** The rows as a kill left them, read on a page with no app. */
  async function expectWholeMatches({ page }) {
    await page.goto(`${url}icon.svg`);
    await page.evaluate(() => document.documentElement.setAttribute('data-saved', 'true'));
    const held = await databaseOf(page);
    const ids = new Set(held.results.map(({ id }) => id));
    for (const table of ['results', 'edits', 'matches', 'lines'])
      expect(held[table], table).toEqual(sent[table].filter(({ id, match }) => ids.has(id ?? match)));
    return ids.size;
  }

  await live(async (phone) => {
    await phone.open(url);
    await putSharedGroup(phone, group);
  });
  const counts = [];
  for (const rows of [1, 700, 1100, 900]) {
    await killWhileWriting(profile, url, rows);
    counts.push(await live(expectWholeMatches));
  }
  expect(counts).toEqual(counts.toSorted((one, other) => one - other));
  expect(counts.at(-1)).toBeGreaterThan(0);
  expect(counts.at(-1)).toBeLessThan(MATCHES);

  await live(async (phone) => {
    await phone.open(url);
    await expect.poll(() => countResults(phone), { timeout: 120_000 }).toBe(MATCHES);
    expect(await expectWholeMatches(phone)).toBe(MATCHES);
  });
  expect(full.faults).toEqual([]);
});
