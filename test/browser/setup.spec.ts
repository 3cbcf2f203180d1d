import { resultOf } from '../storage/rows';
import { expect, test } from './fixtures';
import { putRows } from './stored';

const SEVEN = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus'];
const field = (page) => page.getByRole('textbox', { name: 'Add a name' });
const seats = (page) => page.getByRole('list', { name: 'Seats' }).locator('bdi');
const offered = (page) => page.locator('body, dialog[open]').last().locator('.roster-chips bdi');

test('a name typed without Enter outlasts Back and a reload, and Start and Done take it', async ({ phone, page }) => {
  await phone.open('#/new/scruples');
  await field(page).fill('Ada');
  await phone.tap('How to play', 'Back');
  await phone.reload();
  await expect(field(page)).toHaveValue('Ada');
  await phone.tap('Start', 'Menu', /^Players/);
  await expect(phone.control(/^Ada/)).toBeVisible();

  await phone.open('#/new/scruples');
  await field(page).fill('ada');
  await phone.tap('Start');
  await expect(page.getByRole('alert')).toContainText('Ada already has a seat');

  await phone.open('#/tools/starter');
  await phone.tap(/^4 players/);
  await field(page).fill('Ben');
  await phone.tap('Done');
  await expect(phone.control(/^4 players/)).toContainText('Ada, Ben and 2 unnamed');
});

test('among 455 known players the regulars come first, and typing finds the rest', async ({ phone, page }) => {
  const names = ['Zoë', 'Yan', ...Array.from({ length: 453 }, (_, index) => `Member ${index + 100}`)];
  await phone.open();
  await putRows(phone, {
    players: names.map((name, index) => ({ id: `p${index}`, name, colour: index % 12, archived: false })),
    results: [resultOf('one', ['p0', 'p1']), resultOf('two', ['p0', 'p400'])],
  });
  await phone.reload();

  async function expectRegularsAndSearch() {
    await expect(field(page)).toBeInViewport({ ratio: 0.9 });
    await expect(offered(page).nth(0)).toHaveText('Zoë');
    await expect(offered(page).nth(2)).toHaveText('Yan');
    await expect(offered(page)).toHaveCount(12);
    await field(page).fill('r 333');
    await expect(offered(page)).toHaveText(['Member 333']);
    await expect(offered(page)).toBeInViewport();
    await field(page).fill('zoe');
    await expect(offered(page)).toHaveText(['Zoë']);
    await field(page).fill('');
  }

  await phone.open('#/tools/starter');
  await phone.tap(/^4 players/);
  await expectRegularsAndSearch();
  await phone.tap('Done');
  await phone.open('#/new/scruples');
  await phone.tap(...Array(5).fill('Add a seat'));
  await page.locator('.screen-body').evaluate((body) => body.scrollTo(0, 0));
  await expectRegularsAndSearch();
  await phone.expectAccessible();
  await phone.tap('Start', 'Menu', /^Players/, 'Someone joins');
  await expectRegularsAndSearch();
  await phone.tap('Show 443 more');
  await expect(offered(page)).toHaveCount(455);
});

test('after a game for seven, Scream! asks who sits out, and the lineup loses nobody', async ({ phone, page }) => {
  await phone.startMatch('scruples', { players: SEVEN });
  await phone.open('#/new/scream');
  await expect(seats(page)).toHaveText(SEVEN.slice(0, 5));
  await phone.expectAccessible();
  await phone.tap('Fay Sits out');
  await expect(phone.control('1 more must sit out')).toBeDisabled();
  await phone.tap('Ben Plays');
  await phone.reload();
  await expect(seats(page)).toHaveText(['Ada', 'Cleo', 'Dev', 'Eli', 'Fay']);
  await phone.tap('Start', 'Menu', /^Players/);
  await expect(page.getByRole('dialog').locator('bdi')).toHaveText(['Ada', 'Cleo', 'Dev', 'Eli', 'Fay']);
  await phone.open('#/new/scruples');
  await expect(seats(page)).toHaveText(SEVEN);
});

test('the lighter way is remembered for each game, from set-up, a rematch and the menu', async ({ phone, page }) => {
  const lighter = page.getByRole('switch', { name: /^Challenges only/ });
  const newMatch = (game) => page.locator(`a[href="#/new/${game}"]`);
  await phone.open();
  await phone.tap(newMatch('scruples'), lighter, 'Start');
  await expect(phone.control('Undo')).toBeDisabled();
  await phone.tap('Menu');
  await expect(lighter).toBeChecked();
  await phone.tap(/^Abandon/, 'Rematch', 'Menu');
  await expect(lighter).toBeChecked();
  await phone.tap('Close', 'Back', newMatch('scream'));
  await expect(page.getByRole('switch', { name: /^Rounds only/ })).not.toBeChecked();
  await phone.tap('Back', newMatch('scruples'), 'Start', 'Menu');
  await expect(lighter).toBeChecked();
  await phone.tap(lighter, 'Back', newMatch('scruples'));
  await expect(lighter).not.toBeChecked();
});
