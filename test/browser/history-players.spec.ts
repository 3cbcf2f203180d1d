import { resultOf } from '../storage/rows';
import { expect, test } from './fixtures';
import { putRows } from './stored';

const NAMES = ['Zoë', 'Yan', 'Ian Oldtimer', ...Array.from({ length: 452 }, (_, at) => `Acquaintance ${at}`)];

/** Ian played most, but long ago. Zoë and Yan are the regulars. */
async function knowManyPlayers(phone) {
  const played = (count, night, players) =>
    Array.from({ length: count }, (_, at) => resultOf(`${night}-${players}-${at}`, players, { night, at }));
  await phone.open();
  await putRows(phone, {
    players: NAMES.map((name, at) => ({ id: `p${at}`, name, colour: at % 12, archived: false })),
    results: [
      ...played(120, '2020-01-03', ['p2', 'p3']),
      ...played(60, '2021-01-01', ['p0', 'p1']),
      ...played(40, '2021-01-08', ['p0', 'p4']),
    ],
  });
  await phone.reload();
}

test('among 455 players the regulars come first, and a search is in view', async ({ phone, page }) => {
  await knowManyPlayers(phone);
  await phone.open('#/history/players');
  const rows = page.locator('.player-row');
  await expect(rows.nth(0)).toContainText('Zoë');
  await expect(rows.nth(1)).toContainText('Yan');
  const search = page.getByRole('textbox', { name: 'Find by name' });
  await expect(search).toBeInViewport({ ratio: 1 });
  await search.fill('zoe');
  await expect(rows).toHaveText([/^Zoë/]);
  await phone.expectAccessible();
  await search.fill('Nobody');
  await expect(page.getByText('No player has that name.')).toBeVisible();

  await phone.open('#/history/add');
  const offered = page.getByRole('group', { name: 'Add a player' }).getByRole('button');
  const name = page.getByRole('textbox', { name: 'Add a name' });
  await expect(offered.first()).toHaveText('Zoë');
  await expect(name).toBeInViewport({ ratio: 1 });
  for (let player = 0; player < 8; player++) await phone.tap(offered.first());
  await page.locator('.screen-body').evaluate((body) => body.scrollTo(0, 0));
  await expect(name).toBeInViewport({ ratio: 1 });
  await name.fill('ance 451');
  await expect(offered).toHaveText(['Acquaintance 451']);
  await expect(offered).toBeInViewport({ ratio: 1 });
});

test('a last name typed without Enter is seated by Add the match, and by Save', async ({ phone, page }) => {
  const name = page.getByRole('textbox', { name: 'Add a name' });
  await phone.open('#/history/add');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill('Darts');
  await name.fill('Ada');
  await phone.tap('Add', 'Ada won');
  await name.fill('ada');
  await phone.tap('Add the match');
  await expect(page.getByRole('alert')).toContainText('Ada already has a seat');
  await name.fill('Ben');
  await phone.tap('Add the match', page.getByRole('link', { name: /Darts/ }));
  await expect(page.getByRole('main')).toContainText('Ben');

  await phone.tap(/^Correct/);
  await name.fill('Cleo');
  await phone.tap('Save the result');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Darts');
  await expect(page.getByRole('main')).toContainText(/Ada.*Ben.*Cleo/);
});
