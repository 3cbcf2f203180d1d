import { expect, test } from './fixtures';
import { listenToCalls } from './spoken';

const chairs = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const typed = (page) => page.getByRole('status', { name: 'Score' });

async function expectKeypad(page, player, side) {
  const centre = page.locator('.turned', { has: page.getByRole('group', { name: 'Number' }) });
  await expect(centre.getByRole('heading')).toHaveText(player);
  await expect(centre).toHaveAttribute('data-side', side);
}

test('a whole match is scored flat, with the keypad going round the table', async ({ phone, page }) => {
  const spoken = await listenToCalls(page);
  await phone.startMatch('sheet');
  await phone.tap('Lay flat on the table');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toHaveCount(1);
  await expect(page.getByText('Round 1', { exact: true })).toHaveCount(2);
  await phone.expectAccessible();

  const taps = await phone.countTaps(async () => {
    await phone.tap(/^Cleo, round 1/);
    await expectKeypad(page, 'Cleo', 'far');
    await phone.tap('9', 'Enter');
    await expectKeypad(page, 'Dev', 'right');
    await expect(chairs(page)).toHaveText([/To score/, /To score/, /^Cleo \+9 9$/, /To score/]);
    await phone.expectAccessible();
    await phone.tap('Blank');
    await expectKeypad(page, 'Ada', 'near');
    await phone.tap('1', '2', 'Enter');
    await expectKeypad(page, 'Ben', 'left');
    await phone.tap('Minus', '4', 'Enter');
  });
  // One to open the keypad, then only each score's own keys and Enter.
  expect(taps).toBe(1 + 2 + 1 + 3 + 3);
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await expect(page.getByText('Ada leads')).toHaveCount(2);
  await expect(phone.control('Ada, round 1: 12 · 12 points in all · In the lead')).toBeVisible();
  expect(await spoken()).toEqual([
    'Cleo, 9',
    'Dev sits out',
    'Ada, 12',
    'Round 1. Ada, 12. Ben, -4. Cleo, 9. Dev sits out. Ada leads',
  ]);

  await phone.tap(/^Ben, round/, '3');
  await phone.reload();
  await expectKeypad(page, 'Ben', 'left');
  await phone.tap('0', 'Enter', /^Undo: Ben scored 30/, /^Redo/);
  await expectKeypad(page, 'Cleo', 'far');
  await phone.tap('5');
  await page.goBack();
  await expect(page.getByText('Waiting for Ada and Dev')).toHaveCount(2);
  await phone.tap(/^Others 0/, 'All rounds');
  await phone.expectAccessible();

  await phone.tap('Cleo, round 1: 9', '8');
  await expectKeypad(page, 'Cleo', 'far');
  await expect(typed(page)).toHaveText('8');
  await phone.tap('Enter', 'All rounds');
  await expect(phone.control('Cleo, round 1: 8')).toBeVisible();
  await page.goBack();
  await phone.tap('Finish');
  await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible();
});

test('what is half typed outlasts holding the phone, new chairs and someone else leaving', async ({ phone, page }) => {
  await phone.startMatch('sheet');
  await phone.tap('7', 'Lay flat on the table');
  await expectKeypad(page, 'Ada', 'near');
  await phone.tap('Menu', /^Who sits/, /^Ben/, 'Right side', 'Done');
  await expect(typed(page)).toHaveText('7');
  await phone.tap('Enter');
  await expectKeypad(page, 'Cleo', 'far');

  await phone.tap('2', 'Menu', /^Players/, 'Dev', /^Leaves/);
  await expect(typed(page)).toHaveText('2');
  await phone.tap('Enter');
  await expectKeypad(page, 'Ben', 'right');
  await phone.tap('4', 'Menu', /^Players/, 'Ben', /^Leaves/, 'Enter');
  await expect(phone.control('Undo: Ben scored 4 in round 1')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await phone.tap('Menu', /^Players/, 'Someone joins', /^Ben comes back/);
  await expect(phone.control('Ben, round 1: 4 · 4 points in all')).toBeVisible();
});
