// `npm run pictures` plays the built app and retakes the README's pictures.
import { addByHand, chooseGame, expect, joinLobby, openLobby, test } from '../browser/room';
import { addPoints } from '../browser/scrummy-steps';
import { ROOT } from '../server/processes';

const SIX = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];

/** Lays screenshots side by side, as phones on a table. */
async function saveStrip(browser, name, shots) {
  const page = await browser.newPage({
    viewport: { width: 410 * shots.length + 20, height: 704 },
    isMobile: false,
    deviceScaleFactor: 1,
  });
  const phones = shots.map(
    (shot) => `<img width="390" style="border-radius:26px" src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await page.setContent(`<body style="display:flex;gap:20px;margin:20px;background:#d9d2c3">${phones.join('')}`);
  await page.screenshot({ path: `${ROOT}docs/pictures/${name}.png` });
  await page.close();
}

test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem('tableside.hints', 'off')));

test('beside real cards', async ({ phone, page, browser }) => {
  await phone.startMatch('scrummy', { players: SIX });
  for (const [seat, points] of [62, 113, 41, 148, 77, 20].entries()) await addPoints(phone, SIX[seat], points);
  await phone.tap('Lay flat on the table', 'Roll for Ada');
  const die = await page.screenshot();
  await phone.tap('Hold the phone', 'Menu', /^Abandon/, 'Home');

  await phone.startMatch('scruples', { players: SIX });
  await phone.tap(/^Cleo,/, 'Guessed right', /^Challenge/, /^Eli/, 'Lay flat on the table');
  await expect(page.getByRole('timer')).toHaveText('21');
  const clock = await page.screenshot();
  await phone.tap('Hold the phone', 'Menu', /^Abandon/, 'Home');

  await phone.startMatch('scream', { players: SIX.slice(0, 4) });
  await phone.tap('Scream!', 'Ada', 'End round', '4', '9', 'Next: Ben', '2', '8', '11', 'Next: Cleo', '1', '3', '12');
  await phone.tap('Next: Dev', '1', '2', '4');
  const round = await page.screenshot();
  await phone.tap('Score round', 'Back');
  await expect(page.getByRole('link', { name: /^Tonight/ })).toBeVisible();
  await saveStrip(browser, 'table', [await page.screenshot(), die, clock, round]);
});

test('digital decks and History', async ({ phone, page, browser }) => {
  await phone.startMatch('scruples', { digital: true, houseRules: () => phone.tap(/^Family table/) });
  await phone.tap(
    'Show my cards',
    page.getByRole('list', { name: 'Your dilemmas' }).getByRole('button').first(),
    /^Ben/,
  );
  const dilemma = await page.screenshot();
  await phone.tap('Back');

  await phone.startMatch('scream', { digital: true, players: ['Ada', 'Casual bot', 'Expert bot'] });
  const campsite = await page.screenshot();

  await page.emulateMedia({ colorScheme: 'light' });
  await phone.open('#/history/sample');
  await expect(page.getByRole('slider')).toBeVisible();
  const wins = await page.screenshot();
  await phone.tap('Head to head');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Head to head');
  await saveStrip(browser, 'decks-and-history', [dilemma, campsite, wins, await page.screenshot()]);
});

test('a night in a room', async ({ phone: host, page, newPhone, browser, baseURL }) => {
  const [ben, cleo] = [await newPhone(), await newPhone({ locale: 'es' })];
  await cleo.open('#/learn/scrummy');
  await expect(cleo.page.getByRole('progressbar')).toBeVisible();
  const lesson = await cleo.page.screenshot();

  // On loopback the lobby would warn that other phones cannot join.
  await host.open(baseURL.replace('localhost', 'table.test'));
  await joinLobby(host, ben, await openLobby(host, 'Ada'), 'Ben');
  for (const name of ['Cleo', 'Dev']) await addByHand(host, name);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const lobby = await page.screenshot();

  await chooseGame(host, 'Scruples');
  await host.tap(/^Dev,/, 'Guessed wrong');
  await ben.tap(/^Cleo,/);
  const ownTurn = await ben.page.screenshot();
  await ben.tap('Guessed right');
  await expect(page.getByRole('heading', { name: 'Cleo asks' })).toBeVisible();
  await host.tap('Menu', /^End early/, 'Next game', /^Tonight/);
  await expect(page.getByRole('heading', { name: 'Ben leads' })).toBeVisible();
  await saveStrip(browser, 'night', [lesson, lobby, ownTurn, await page.screenshot()]);
});
