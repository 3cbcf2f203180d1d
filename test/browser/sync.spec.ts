import { longHistory } from '../history/long-history';
import { expect, test } from './fixtures';
import { Phone } from './phone';
import { countResults, newGroup, putSharedGroup } from './shared-group';

test('sync loads only for a shared group, works on plain http, and waits for the network', async ({
  phone: ada,
  page,
  browser,
  baseURL,
}) => {
  const [scripts, sockets] = [[], []];
  page.on('request', (request) => scripts.push(request.url()));
  page.on('websocket', (socket) => sockets.push(socket));
  const syncScripts = () => scripts.filter((url) => /assets\/(sync|relay)-/.test(url));
  await ada.open();
  await ada.tap('History');
  await expect(page.getByRole('heading', { level: 1, name: 'History' })).toBeVisible();
  expect([syncScripts(), sockets]).toEqual([[], []]);

  const group = newGroup();
  await putSharedGroup(ada, group, longHistory(6));
  await page.reload();
  await expect.poll(() => sockets.length).toBe(1);
  expect(syncScripts()).not.toEqual([]);
  await page.context().setOffline(true);
  await page.waitForFunction(() => !navigator.onLine);

  const context = await browser.newContext({ baseURL: baseURL.replace('localhost', 'table.test') });
  const ben = new Phone(await context.newPage());
  await ben.open();
  expect(await ben.page.evaluate(() => isSecureContext)).toBe(false);
  await putSharedGroup(ben, group, longHistory(3));
  await ben.page.reload();
  await ben.saved();
  expect(sockets).toHaveLength(1);
  await page.context().setOffline(false);
  await expect.poll(() => Promise.all([ada, ben].map(countResults))).toEqual([9, 9]);
  expect(ben.faults).toEqual([]);
  await context.close();
});
