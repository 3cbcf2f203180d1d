import { expect, test } from './fixtures';

test.use({ viewport: { width: 390, height: 664 } });

const NAMES = ['Ada', 'Wolfeschlegelsteinhausen Bergerdorff III', 'Cleo', 'Dev'];
const lineup = (players) => Array.from({ length: players }, (_, seat) => NAMES[seat] ?? null);

async function scoreRounds(page, players, rounds) {
  for (let box = 0; box < players * rounds; box++) await page.keyboard.type(`${(box * 37 + 9) % 120}\n`);
}

/** The players whose columns show whole, and how many more the line under the grid promises. */
function playersAccountedFor(page) {
  return page.evaluate(() => {
    const [corner, ...columns] = [...document.querySelectorAll('thead th')].map((cell) => cell.getBoundingClientRect());
    const { right } = document.querySelector('.score-grid').getBoundingClientRect();
    const seen = columns.filter((column) => column.left > corner.right - 6 && column.right < right + 6).length;
    const more = [...document.querySelectorAll('.score-hidden b')].map((cue) => Number.parseInt(cue.textContent, 10));
    return { seen, all: more.reduce((total, players) => total + players, seen) };
  });
}

for (const players of [4, 6]) {
  test(`every screen of a score sheet for ${players} fits, held and flat`, async ({ phone, page }) => {
    const fits = (name) => phone.expectMatchScreenFits('sheet', players, name);
    const chairs = page.getByRole('list', { name: 'Players' }).getByRole('button');
    await phone.startMatch('sheet', { players: lineup(players), houseRules: () => phone.tap('9', '0', '0') });
    await fits('held, empty');
    await scoreRounds(page, players, 6);
    await page.keyboard.type('-12.5\n123456789');
    await fits('held, typing');
    expect(await playersAccountedFor(page)).toEqual({ seen: players, all: players });

    await phone.tap('Lay flat on the table');
    await fits('flat, keypad at a side');
    for (let key = 0; key < 7; key++) await page.keyboard.press('Backspace');
    await phone.tap('Put the keypad away');
    await fits('flat, mid-round');
    await phone.tap(chairs.nth(players / 2));
    await fits('flat, keypad at an end');
    await phone.tap(/^Others 0/);
    await fits('flat, between rounds');
    await phone.tap('All rounds');
    await fits('flat, all rounds');
    await phone.tap(/^Wolfe.*, round 7/, '9', '9', '9', 'Enter');
    await fits('flat, a change that ends the match');
    await phone.tap('Cancel', 'Hold the phone', 'Menu', /^Log/, page.getByRole('button', { name: /^Correct/ }).first());
    await fits('held, a correction');
  });
}

for (const players of [1, 2, 12, 20]) {
  test(`a score sheet for ${players} fits, held and flat`, async ({ phone, page }) => {
    const fits = (name) => phone.expectMatchScreenFits('sheet', players, name);
    await phone.startMatch('sheet', { players: lineup(players) });
    await scoreRounds(page, players, 2.5);
    await fits('held');
    await expect.poll(async () => (await playersAccountedFor(page)).all).toBe(players);
    await phone.tap('Lay flat on the table');
    await fits('flat');
    await phone.tap(page.getByRole('list', { name: 'Players' }).getByRole('button').last());
    await fits('flat, keypad');
  });
}

test('at 320 px five players show whole, and with more the grid says how many are out of sight', async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.startMatch('sheet', { players: lineup(5) });
  await scoreRounds(page, 5, 1);
  expect(await playersAccountedFor(page)).toEqual({ seen: 5, all: 5 });
  await page.keyboard.type('123456789\n123456789\n');
  await expect(page.getByText(/^\d more$/).first()).toBeVisible();
  await expect.poll(async () => (await playersAccountedFor(page)).all).toBe(5);
});
