import { expect, test } from '@playwright/test';
import { range } from '../../src/engine/lists';
import { Phone } from '../browser/phone';
import { countResults, historyWithLogs, newGroup, putSharedGroup } from '../browser/shared-group';
import { putRows } from '../browser/stored';
import { median, report } from './measure';

const RUNS = Number(process.env.RUNS ?? 3);

/** A member's phone on Home, which syncs once it is reloaded. `traffic` counts what its sockets carry, both ways. */
async function memberPhone(browser, group, tables) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const phone = new Phone(await context.newPage());
  const traffic = { bytes: 0, refusals: 0, lastAt: 0 };
  const count = ({ payload }) => {
    traffic.bytes += payload.length;
    if (payload.includes('"refused"')) traffic.refusals++;
    if (payload.includes('member')) traffic.lastAt = performance.now();
  };
  phone.page.on('websocket', (socket) => socket.on('framesent', count).on('framereceived', count));
  await phone.page.addInitScript(() => {
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
  });
  await phone.open();
  await putSharedGroup(phone, group, tables);
  return Object.assign(phone, { context, traffic });
}

const reaches = (phone, count) =>
  expect.poll(() => countResults(phone), { timeout: 600_000, intervals: [400] }).toBeGreaterThanOrEqual(count);

const fallsQuiet = ({ traffic }) =>
  expect.poll(() => performance.now() - traffic.lastAt, { timeout: 120_000 }).toBeGreaterThan(3000);

/** Timed from the launch of the empty phone until it has every match. The other has yet to read its history. */
async function firstSync(browser, count, meanwhile = async () => {}) {
  const group = newGroup();
  const [full, empty] = [await memberPhone(browser, group, historyWithLogs(count)), await memberPhone(browser, group)];
  await full.page.reload();
  const start = performance.now();
  await empty.page.reload();
  await empty.saved();
  await empty.page.evaluate(() => void Object.assign(window, { longestTask: 0 }));
  await meanwhile(empty);
  await reaches(empty, count);
  const milliseconds = performance.now() - start;
  await fallsQuiet(empty);
  const longest = await empty.page.evaluate(() => window.longestTask);
  const refusals = full.traffic.refusals + empty.traffic.refusals;
  const close = () => Promise.all([full, empty].map(({ context }) => context.close()));
  return { group, full, empty, close, milliseconds, longest, refusals, bytes: empty.traffic.bytes };
}

test('a first sync', async ({ browser }) => {
  const times = [];
  for (const count of [1000, 10_000]) {
    const runs = [];
    for (const _ of range(RUNS)) {
      runs.push(await firstSync(browser, count));
      await runs.at(-1).close();
    }
    const middle = (figure) => median(runs.map((run) => run[figure]));
    const name = `first sync of ${count.toLocaleString('en-GB')} matches`;
    times.push(middle('milliseconds'));
    report(`A ${name}`, middle('milliseconds'), 'ms');
    report(`Traffic of a ${name}`, middle('bytes') / 1000, 'kB');
    report(`Longest stall in a ${name} (0 if under 50 ms)`, middle('longest'), 'ms', { atMost: 200 });
    report(`Refusals by the relay in a ${name}`, Math.max(...runs.map(({ refusals }) => refusals)), '', { atMost: 0 });
  }
  report('A first sync of 10,000 against 1,000', times[1] / times[0], '×', { atMost: 12 });
});

test('a first sync that is cut halfway, and one more match', async ({ browser }) => {
  const { group, full, empty, close, bytes } = await firstSync(browser, 10_000, async (phone) => {
    await reaches(phone, 5000);
    await phone.page.reload();
  });
  report('Traffic of a first sync of 10,000 matches that is cut halfway', bytes / 1000, 'kB');

  const { results, matches, lines } = historyWithLogs(1);
  const [{ id }] = results;
  const edits = [{ id, groups: [{ id: group.id, included: true }] }];
  await putRows(full, { results: results.map((result) => ({ ...result, sources: ['tab'] })), matches, lines, edits });
  // As another tab announces its write.
  const change = { tables: ['results'], matches: [id] };
  await full.page.evaluate((message) => new BroadcastChannel('tableside.changes').postMessage(message), {
    change,
    stamp: '',
  });
  await reaches(empty, 10_001);
  await fallsQuiet(empty);
  report('Traffic for one new match on top of 10,000', (empty.traffic.bytes - bytes) / 1000, 'kB', { atMost: 20 });
  await close();
});
