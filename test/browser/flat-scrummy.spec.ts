import { expect, test } from './fixtures';
import { addPoints, keys, receiver, scoreOf, useLighterWay } from './scrummy-steps';

/** The side from which a control reads. */
const sideOf = (locator) => locator.evaluate((element) => element.closest('[data-side]').dataset.side);

const setRoll = (phone, roll) => phone.tap('Change the player or the roll', String(roll), 'Done');

test('a whole match flat on the table, within its taps', async ({ phone, page }) => {
  await phone.startMatch('scrummy', { beforeStart: () => page.getByLabel('Forfeit').fill('the dishes') });
  await phone.tap('Lay flat on the table', 'Roll for Ada');
  await phone.expectAccessible();
  for (const [player, side] of [
    ['Ben', 'left'],
    ['Cleo', 'far'],
    ['Dev', 'right'],
  ]) {
    expect(await phone.countTaps(() => phone.tap(`Next: ${player} rolls`))).toBe(1);
    await expect(scoreOf(page, player, 0)).toHaveAttribute('aria-current', 'true');
    expect(await sideOf(page.getByRole('img', { name: /^The die shows/ }))).toBe(side);
  }

  // Three cards that equal the roll are a set, whatever was rolled.
  const roll = Number((await page.getByRole('img', { name: /^The die shows/ }).textContent()).trim());
  expect(await phone.countTaps(() => phone.tap('Meld', ...keys(roll, roll, roll), receiver('Ada')))).toBe(3 + 2);
  await expect(scoreOf(page, 'Ada', 3 * roll)).toBeVisible();
  await phone.tap(/^Undo: Dev laid/, 'Meld');
  await setRoll(phone, 7);
  await phone.tap(...keys(6, 4));
  await phone.reload();
  expect(await sideOf(phone.control('5'))).toBe('right');
  await phone.tap('5');
  await phone.expectAccessible();
  await phone.tap(receiver('Ben'));

  expect(await phone.countTaps(() => phone.tap('Lay off', 'Add 7 to Ben’s 4 5 6', 'Add 8 to Ben’s 4 5 6 7'))).toBe(
    2 + 1,
  );
  await phone.expectAccessible();
  expect(await phone.countTaps(() => phone.tap('Next: Ada rolls'))).toBe(1);
  await expect(scoreOf(page, 'Ben', 30)).toBeVisible();

  await phone.tap('Lay off', /^Ben’s 4 5 6/, 'Correct this meld', 'Take out 4', '7', 'Save', 'Back');
  await expect(scoreOf(page, 'Ben', 33)).toBeVisible();

  await phone.tap('Meld', ...keys(12, 3, 19), 'Invent a pattern');
  await page.getByLabel('What is the pattern?').fill('my birthday');
  await phone.tap(receiver('Cleo'));
  await expect(page.getByText('Cleo would take 34 points.')).toHaveCount(2);
  await phone.expectAccessible();
  await phone.tap('Accepted');
  await expect(page.locator('h2', { hasText: 'Accepted: Cleo takes 34 points' })).toHaveCount(2);
  await phone.expectAccessible();
  await phone.tap('Next: Ben rolls', /^Dev, /, '9');
  expect(await sideOf(phone.control('Add points'))).toBe('right');
  await phone.expectAccessible();
  await phone.tap('Add points');

  await addPoints(phone, 'Ben', 172);
  await phone.tap('Finish the match');
  await expect(page.getByRole('heading', { name: /Ada wins/ })).toBeVisible();
  await expect(page.getByText(/Ben owes Ada.*the dishes/).first()).toBeVisible();
});

test('a real die costs a meld one more tap, and the drawn die still passes the turn', async ({ phone, page }) => {
  await phone.startMatch('scrummy', { houseRules: () => phone.tap('A real d20') });
  await phone.tap('Lay flat on the table', 'Next: Ben');
  expect(await phone.countTaps(() => phone.tap('Meld', '7', ...keys(4, 5, 6), receiver('Dev')))).toBe(3 + 2 + 1);
  await expect(scoreOf(page, 'Dev', 15)).toBeVisible();
});

test('a whole match with die and scores only, held and flat, and what History knows of it', async ({ phone, page }) => {
  await phone.startMatch('scrummy');
  await useLighterWay(phone);
  expect(await phone.countTaps(() => phone.tap('Roll the die'))).toBe(1);
  await expect(page.getByRole('img', { name: /^The die shows/ })).toBeVisible();
  await expect(page.locator('[aria-current]')).toHaveCount(0);
  expect(await phone.countTaps(() => addPoints(phone, 'Ben', 27))).toBe('27'.length + 2);
  await phone.expectAccessible();

  expect(await phone.countTaps(() => phone.tap('Check a meld'))).toBe(1);
  await phone.tap('Change the roll', '3', 'Done', ...keys(9, 14, 15));
  await expect(page.getByRole('heading', { name: 'Pi · 38 points' })).toBeVisible();
  await phone.expectAccessible();
  await phone.tap(receiver('Cleo'), 'Lay flat on the table', 'Roll the die', /^Dev, /, '1');
  await phone.reload();
  await phone.tap('2', 'Add points');
  await addPoints(phone, 'Ada', 99);
  await phone.tap('Undo: Ada got 99 points');
  await phone.expectAccessible();
  await addPoints(phone, 'Ben', 180);
  await phone.tap('Hold the phone', 'Finish the match');
  await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toContainText([
    /Ada.*0/,
    /Dev.*12/,
    /Cleo.*38/,
    /Ben.*Big Loser.*207/,
  ]);

  await phone.saved();
  await phone.open('#/history');
  await phone.tap('Scrummy');
  await expect(page.getByRole('listitem').filter({ hasText: 'Most often Big Loser' })).toContainText('Ben');
  await expect(page.getByText(/^1 match was played with die and scores only/)).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Points given and taken' })).toBeHidden();
  await expect(page.getByRole('figure', { name: 'How often each number was rolled' })).toContainText('2 rolls');
});
