import { expect, test } from './fixtures';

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
    await phone.startMatch('sheet', {
      players: lineup(players),
      houseRules: () => phone.tap(/^Target/, '9', '0', '0', 'Set the target'),
    });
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

const playing = (phone, title) => async () => {
  await phone.page.getByRole('textbox', { name: 'What are you playing?' }).fill(title);
  await expect(phone.control(/^How it is won/)).toBeVisible();
};

test('four rounds show above the keypad, also with the hint', async ({ phone, page }) => {
  await phone.startMatch('sheet', { players: lineup(6) });
  await scoreRounds(page, 6, 3);
  await expect(page.getByRole('note')).toBeVisible();
  for (const round of [1, 4])
    await expect(phone.control(new RegExp(`^Ada, round ${round}`))).toBeInViewport({ ratio: 0.95 });
});

test('categories for six fit, held and flat, and so does a tie', async ({ phone, page }) => {
  const fits = (name) => phone.expectMatchScreenFits('sheet', 6, name);
  await phone.startMatch('sheet', { players: lineup(6), beforeStart: playing(phone, 'Wingspan') });
  for (let box = 0; box < 12; box++) await page.keyboard.type('19\n');
  await page.keyboard.type('10+15-5+120+33+6');
  await fits('categories, a long sum');
  expect(await playersAccountedFor(page)).toEqual({ seen: 6, all: 6 });
  await phone.tap('Lay flat on the table');
  await fits('categories, flat, a long sum');
  for (let key = 0; key < 16; key++) await page.keyboard.press('Backspace');
  await phone.tap('Put the keypad away');
  await fits('categories, flat');
  await phone.tap('Finish');
  await fits('a tie, flat');
  await phone.tap('Hold the phone');
  await fits('a tie');
  await phone.tap('Break the tie');
  await fits('breaking a tie');
});

test('teams of three fit, with one box each or one for each player', async ({ phone, page }) => {
  const fits = (name) => phone.expectMatchScreenFits('sheet', 6, name);
  await phone.startMatch('sheet', { players: lineup(6), beforeStart: playing(phone, 'Canasta') });
  await scoreRounds(page, 2, 4.5);
  await fits('teams');
  await phone.tap('Menu', /^Title and scoring/, /^Each player scores/, 'Done');
  await fits('teams, each scores');
  await phone.tap('Lay flat on the table');
  await fits('teams, flat');
  await phone.tap(/^Others 0/, 'Finish');
  await fits('teams, result, flat');
  await phone.tap('Hold the phone');
  await fits('teams, result');
});

for (const [title, players, winner] of [
  ['Chess', 6, 'Cleo'],
  ['Codenames', 4, /^Team 2/],
  ['Pandemic', 4, 'We lost'],
]) {
  test(`${title} for ${players}, with no score, fits held and flat`, async ({ phone }) => {
    const fits = (name) => phone.expectMatchScreenFits('sheet', players, `${title}, ${name}`);
    await phone.startMatch('sheet', { players: lineup(players), beforeStart: playing(phone, title) });
    await fits('held');
    await phone.tap('Lay flat on the table');
    await fits('flat');
    await phone.tap('Finish', winner);
    await fits('result, flat');
  });
}
