import { ask, expectCards, expectHeading, expectTurn, tile } from './any-match';
import { expect, test } from './fixtures';

test('two taps start a match, one starts the rematch, and the lineup is remembered', async ({ phone, page }) => {
  await phone.open();
  await phone.tap(/^Scruples/, 'Start');
  await expect(tile(page, 'Player 4')).toBeVisible();
  await phone.tap('Back');

  await phone.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'], beforeStart: () => phone.tap('Move Cleo up') });
  await ask(phone, 'Ben', 'Guessed right');
  await expectTurn(page, 'Cleo');
  await phone.tap('Menu', /^End early/);
  await expectHeading(page, 'Ada wins');
  await phone.tap('Rematch');
  await expectCards(page, 'Ada', 5);

  await page.goBack();
  await phone.reload();
  await phone.tap('1 more open match');
  await expect(page.getByRole('region', { name: 'Open matches' }).getByRole('link')).toHaveCount(2);
  await phone.tap(page.getByRole('link', { name: /^Scream! \d/ }), 'Start');
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Cleo');
});

test('undo and redo name their step and survive a reload, also past the end', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Cleo', 'Guessed right');
  await phone.tap('Undo: Ada asked Cleo and guessed right');
  await expectCards(page, 'Ada', 5);
  await phone.reload();
  await phone.tap('Redo: Ada asked Cleo and guessed right');
  await expectCards(page, 'Ada', 4);
  await phone.tap('Menu', /^Abandon/);
  await expectHeading(page, 'No winner');
  await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem').first()).toHaveText(
    /^\s*Ada\s+4 cards left/,
  );
  await phone.reload();
  await phone.tap('Undo: The match was abandoned');
  await expectTurn(page, 'Ben');
});

test('a correction leaves later steps standing, and asks before it reopens the match', async ({ phone, page }) => {
  await phone.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  await phone.tap('Catch up', ...Array(3).fill('One card fewer for Ada'), 'Done');
  for (const [name, outcome] of [
    ['Ben', 'Guessed right'],
    ['Ada', 'Guessed right'],
    ['Ada', 'Guessed wrong'],
    ['Cleo', 'Guessed right'],
  ])
    await ask(phone, name, outcome);
  await expectHeading(page, 'Ada wins');
  await phone.tap('Menu', /^Log/, 'Correct: Ada asked Ben and guessed right', 'Guessed wrong', 'Save');
  await expect(page.getByRole('dialog', { name: 'This reopens the match' })).toBeVisible();
  await phone.tap('Correct and play on');
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('Ada asked Ben and guessed wrong Corrected');
  await phone.tap('Close');
  await expectCards(page, 'Ada', 1);
  await expectCards(page, 'Ben', 4);
});

test('each score in a step of several can be corrected by itself', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.tap('Catch up', 'One card fewer for Ada', 'One card more for Ben', 'Done', 'Menu', /^Log/);
  await phone.tap(/^Correct: Ada/, '2', 'Save', 'Close');
  await expectCards(page, 'Ada', 2);
  await expectCards(page, 'Ben', 6);
});

test('players join, leave and are handed the turn, and too few are offered the end', async ({ phone, page }) => {
  await phone.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  await phone.tap('Menu', /^Players/, 'Someone joins');
  await page.keyboard.type('Dev');
  await phone.tap('Add', 'Ada');
  await expect(
    await phone.control('Undo: Dev joined, and gets 5 dilemmas, a reply card and a Fifth card'),
  ).toBeVisible();
  await ask(phone, 'Ben');
  await expectTurn(page, 'Dev');
  await phone.tap('Menu', /^Players/, 'Cleo', 'Give them the turn');
  await phone.reload();
  await expectTurn(page, 'Cleo');
  await phone.tap('Menu', /^Players/, /^Cleo/, /^Leaves/, 'Menu', /^Players/, 'Ben', /^Leaves/, 'End the match');
  await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
    /^1st Ada/,
    /^1st Dev/,
    /^3rd Ben Left early/,
    /^3rd Cleo Left early/,
  ]);
});

test('too few are offered the end also when the table had to allow the leaving', async ({ phone, page }) => {
  await phone.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  await ask(phone, 'Ben', 'Pleaded the Fifth');
  await phone.tap('Menu', /^Players/, /^Ben/, /^Leaves/, 'Allow it anyway');
  await expect(page.getByRole('dialog', { name: 'Too few players' })).toBeVisible();
});

test('someone who left comes back to their own seat, by a tap or by their name', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.tap('Menu', /^Players/, 'Cleo', /^Leaves/, 'Menu', /^Players/, 'Someone joins', 'Cleo comes back');
  await phone.tap('Menu', /^Players/, 'Cleo', /^Leaves/, 'Menu', /^Players/, 'Someone joins');
  await page.getByRole('textbox').fill('cleo');
  await phone.tap('Add', 'Menu', /^End early/);
  await expect(page.getByRole('list', { name: 'Places' }).locator('bdi')).toHaveText(['Ada', 'Ben', 'Cleo', 'Dev']);
});

test('Redo seats the joiner who was undone, not one who was refused since', async ({ phone, page }) => {
  async function join(name) {
    await phone.tap('Menu', /^Players/, 'Someone joins');
    await page.getByRole('textbox').fill(name);
    await phone.tap('Add', /^Ada/);
  }
  await phone.startMatch('scream', { players: ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli'] });
  await join('Fay');
  await phone.tap('Allow it anyway', /^Undo: Fay joined/);
  await join('Gus');
  await phone.tap('OK', /^Redo: Fay joined/, 'Menu', /^Players/);
  await expect(page.getByRole('dialog').locator('bdi')).toHaveText(['Ada', 'Fay', 'Ben', 'Cleo', 'Dev', 'Eli']);
});

test('a clock runs on when the phone’s time is set back, also after a reload', async ({ phone, page }) => {
  const secondsLeft = async () => Number.parseInt(await page.getByRole('timer').getAttribute('aria-label'), 10);
  await page.clock.install();
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await phone.tap(/^Challenge/, /^Cleo/);
  await page.clock.runFor(5000);
  await page.clock.setSystemTime((await page.evaluate('Date.now()')) - 3_600_000);
  await page.clock.runFor(5000);
  expect(await secondsLeft()).toBeLessThanOrEqual(20);
  await phone.reload();
  expect(await secondsLeft()).toBeLessThanOrEqual(20);
});

test('Home names only those who are still in a match that has no turns', async ({ phone, page }) => {
  await phone.startMatch('sheet');
  await phone.tap('Menu', /^Players/, 'Ben', /^Leaves/, 'Back');
  await expect(page.getByRole('link', { name: /Resume/ })).toContainText('Ada, Cleo and Dev');
});

test('a refusal links to its rule, and the log shows that the table overruled it', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Pleaded the Fifth');
  await ask(phone, 'Cleo', 'Pleaded the Fifth');
  await phone.tap('Read the rule');
  await expect(page.getByRole('heading', { name: /Fifth/ })).toBeFocused();
  await page.goBack();
  await phone.tap('Pleaded the Fifth', 'Allow it anyway', 'Menu', /^Log/);
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('The table overruled');
});

test('a control shows its press while the finger is down, until it lifts or scrolls', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tile = page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name: /^Cleo/ });
  const { x, y } = await tile.boundingBox();
  for (const end of ['touchCancel', 'touchEnd']) {
    await touch('touchStart', { x: x + 20, y: y + 20 });
    await expect(tile).toHaveCSS('background-image', /gradient/);
    await expect(tile).toHaveAttribute('aria-pressed', 'false');
    await touch(end);
    await expect(tile).toHaveCSS('background-image', 'none');
  }
  await expect(tile).toHaveAttribute('aria-pressed', 'true');
});

test('a double tap acts once, even when another button takes the place of the first', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Cleo');
  await ask(phone, 'Dev');
  // The page's animations are held, so that a slow machine cannot turn the double tap into two taps.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.getByRole('button', { name: /^Undo/ }).dblclick();
  await expectTurn(page, 'Ben');

  await phone.tap('Menu');
  await phone.skipDoubleTapGuard();
  const { x, y, width, height } = await page.getByRole('button', { name: /^Abandon/ }).boundingBox();
  await page.touchscreen.tap(x + width - 30, y + height - 14);
  await page.touchscreen.tap(x + width - 28, y + height - 12);
  await expectHeading(page, 'No winner');
});

test('Back closes a dialog, then a side screen, then the match', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.tap('Menu', 'Close', 'Catch up', 'Challenge anyone');
  // Chromium's own Back button skips a page that adds an entry after Back with no tap between.
  await page.evaluate(() => {
    const { pushState } = history;
    window.pushes = 0;
    history.pushState = (...entry) => {
      window.pushes += 1;
      pushState.apply(history, entry);
    };
  });
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Catch up');
  await page.waitForFunction('history.state.guard');
  expect(await page.evaluate('window.pushes')).toBe(0);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Scruples');
  await phone.tap('Menu', 'Close');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tableside');
});

test('the name field stays in sight while a whole table is typed', async ({ phone, page }) => {
  await phone.open('#/new/scruples');
  const field = page.getByRole('textbox', { name: 'Add a name' });
  await field.focus();
  await page.keyboard.type('Ada\nBen\nCleo\nDev\nEli\nFay\nGus\nHal\nIvy\n');
  await expect(page.getByText('New match · 9 players')).toBeVisible();
  await expect(field).toBeInViewport({ ratio: 1 });
});

test('the screen is kept awake during a match, again after the lock is dropped, and not afterwards', async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
  });
  const locks = () => page.evaluate(() => window.locks.map(({ released }) => (released ? 'released' : 'held')));
  await phone.startMatch('scruples');
  await expect.poll(locks).toEqual(['held']);
  await page.evaluate(() =>
    window.locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange'))),
  );
  await expect.poll(locks).toEqual(['released', 'held']);
  await phone.tap('Back');
  await expect.poll(locks).toEqual(['released', 'released']);
});

test('the starter’s flag does not slip to another seat when the bots leave the set-up', async ({ phone, page }) => {
  await phone.open('#/new/scream');
  await phone.tap('Digital deck');
  await expect(phone.control('Add a bot')).toBeVisible();
  await phone.seat(['Casual bot', 'Ada', 'Ben']);
  await phone.tap('Ada starts', 'Real cards');
  await expect(page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('heading', { name: /^In clockwise order/ })).toContainText('random starter');
});

test('going straight from one game’s set-up to another’s shows the second game’s own house rules', async ({
  phone,
  page,
}) => {
  const houseRules = page.getByRole('button', { name: /^House rules/ });
  await phone.open('#/new/sheet');
  await phone.tap('Lowest wins');
  await expect(houseRules).toContainText('Score sheet · lowest wins');
  await page.goto('#/new/scruples');
  await expect(houseRules).toContainText('5 cards');
  await page.goto('#/new/sheet');
  await expect(houseRules).toContainText('Score sheet · lowest wins');
});
