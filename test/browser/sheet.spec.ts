import { expect, installableTest, test } from './fixtures';
import { databaseOf } from './stored';

const KEYS = { '-': 'Minus', '+': 'Plus', '.': 'Decimal point' };
const keys = (text) => [...text].map((key) => KEYS[key] ?? key);
const totals = (page) => page.getByRole('region', { name: 'Score sheet' }).getByRole('columnheader');
const places = (page) => page.getByRole('list', { name: 'Places' }).getByRole('listitem');

async function type(page, ...scores) {
  for (const score of scores) await page.keyboard.type(`${score}\n`);
}

installableTest('a named game is scored offline to its target, and offered again', async ({ phone, page }) => {
  await phone.open();
  await phone.goOffline();
  await phone.startMatch('sheet', {
    players: ['Ada', 'Ben', 'Cleo'],
    houseRules: () => phone.tap(/^Target/, '5', '0', 'Set the target'),
    async beforeStart() {
      await page.getByRole('textbox', { name: 'What are you playing?' }).fill('Black Maria');
      await phone.tap('Lowest wins');
    },
  });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Black Maria');

  await phone.tap(...keys('.1'), 'Enter', ...keys('-4'), 'Enter', 'Blank', ...keys('.2'));
  await phone.reload();
  await phone.tap('Enter');
  await expect(totals(page)).toHaveText(['Round', 'Ada 0.3', 'Ben −4', 'Cleo –']);
  await phone.tap(/^Others 0/);
  await expect(totals(page)).toHaveText(['Round', 'Ada 0.3', 'Ben −4', 'Cleo 0']);
  await phone.expectNoScrolling();
  await phone.expectAccessible();

  await phone.tap('Ben, round 1: −4', ...keys('60'), 'Enter');
  await expect(page.getByRole('dialog')).toContainText('Ben has already reached the target');
  await phone.tap('Cancel', 'Delete', 'Enter');
  await expect(page.getByRole('button', { name: 'Undo: Ben, round 1: −4 changed to 6' })).toBeVisible();

  await type(page, 50, 1, 9);
  await expect(places(page)).toHaveText([/1st Ben\s+7 points/, /2nd Cleo\s+9 points/, /3rd Ada\s+50.3 points/]);
  await phone.tap('Menu', /^Log/, 'Correct: Cleo scored 9 in round 3', '2');
  await phone.expectAccessible();
  await phone.tap('Enter', 'Close');
  await expect(page.getByRole('heading', { name: 'Cleo wins' })).toBeVisible();

  await phone.tap('Home', /^Any other game/);
  await page.getByRole('textbox', { name: 'What are you playing?' }).fill('bla');
  await phone.tap('Highest wins', 'Black Maria');
  await expect(page.getByRole('button', { name: /^House rules/ })).toContainText(
    'Black Maria · lowest wins · ends at 50',
  );
  await phone.expectAccessible();
});

test('twelve players with long names fit, and the box being written stays in sight', async ({ phone, page }) => {
  const players = ['Wolfeschlegelsteinhausen Bergerdorff III', 'ليلى', '🎲 Dev', ...Array(9).fill(null)];
  await phone.startMatch('sheet', { players });
  await type(page, 123456.789, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
  await expect(page.getByRole('button', { name: 'Player 12, round 1: empty' })).toBeInViewport({ ratio: 1 });
  await phone.expectFits();
  await phone.expectAccessible();

  // Moving to another box enters what was typed.
  await phone.tap('7', 'Player 11, round 1: 11');
  await expect(page.getByRole('button', { name: 'Player 12, round 1: 7' })).toBeVisible();
  await phone.tap('Finish');
  await expect(places(page).first()).toContainText('123,456.789 points');
  await phone.tap('See the chart');
  await expect(page.getByRole('figure', { name: 'Totals by round, highest wins' })).toBeVisible();
});

test('a sheet with no title is called a score sheet on screen, and those words are not stored', async ({
  phone,
  page,
}) => {
  await phone.startMatch('sheet', { players: ['Ada', 'Ben'] });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Score sheet');
  await phone.tap('Blank', '3', 'Enter', 'Ada, round 1: blank', '1', 'Enter');
  await expect(phone.control('Undo: Ada, round 1: blank changed to 1')).toBeVisible();
  await phone.tap('Back');
  await expect(page.getByRole('link', { name: /Resume/ })).toContainText('Score sheet · Round 2');
  await phone.tap(/Resume/, 'Finish');
  await expect(phone.control('Undo: Match finished')).toBeVisible();
  await expect(places(page)).toHaveText([/1st Ben\s+3 points$/, /2nd Ada\s+1 point$/]);
  await phone.saved();
  expect(JSON.stringify(await databaseOf(page))).not.toContain('Score sheet');
});
