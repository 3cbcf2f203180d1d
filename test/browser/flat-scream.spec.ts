import { expect, test } from './fixtures';

const PLAYERS = ['Ada', 'Ben', 'Cleo', 'Dev'];
const SIDES = { Ada: 'near', Ben: 'left', Cleo: 'far', Dev: 'right' };

const chairs = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const litChair = (page) => chairs(page).locator('[aria-current]');
const roundScores = (page, round) => page.getByRole('list', { name: `Scores of round ${round}` }).getByRole('listitem');
const places = (page) => page.getByRole('list', { name: 'Places' }).getByRole('listitem');

async function expectFacing(locator, player) {
  await expect.poll(() => locator.evaluate((element) => element.closest('.turned').dataset.side)).toBe(SIDES[player]);
}

/** Taps in each campsite and scores the round. On a flat phone, the keypad must face each player in turn. */
async function count(phone, campsites, { flat }) {
  for (const [seat, cards] of campsites.entries()) {
    if (flat) await expectFacing(phone.page.getByRole('group', { name: 'Card' }), PLAYERS[seat]);
    await phone.tap(...cards.map(String), /^(Next: |Score round)/);
  }
}

async function expectRoundEndTaps(phone, button, campsites, how) {
  const taps = await phone.countTaps(async () => {
    await phone.tap(button);
    await count(phone, campsites, how);
  });
  expect(taps).toBeLessThanOrEqual(campsites.flat().length + PLAYERS.length + 1);
}

test('a whole match flat on the table', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: PLAYERS, houseRules: () => phone.tap('2') });
  expect(await phone.countTaps(() => phone.tap('Lay flat on the table'))).toBe(1);
  await expect(chairs(page)).toHaveText(['Ada Starts 0', 'Ben 0', 'Cleo 0', 'Dev Deals 0']);
  await phone.expectAccessible();

  expect(await phone.countTaps(() => phone.tap('Next: Ben'))).toBe(1);
  await expect(litChair(page)).toContainText('Ben');
  await expectFacing(phone.control('Scream!'), 'Ben');
  await phone.tap('Check exchange', '6', 'Face-down card');
  await expectFacing(phone.control('Nobody challenges'), 'Ben');
  await phone.expectAccessible();
  await phone.tap(/^Dev/, '9');
  await expect(page.getByText('Bluff caught', { exact: true })).toHaveCount(2);
  await expect(page.getByRole('status').getByRole('listitem')).toHaveText([/^Dev may put/, /^Ben takes/]);
  await phone.expectAccessible();

  await phone.tap('Next: Cleo', 'Scream!', /^Dev/);
  expect(await phone.countTaps(() => phone.tap('Undo: Dev screamed!'))).toBe(1);
  await phone.tap('Scream!', /^Cleo/);
  await phone.reload();
  await expectFacing(page.getByRole('heading', { name: 'Cleo screamed!' }), 'Dev');
  await expect(chairs(page)).toHaveText([/Last turn/, /Last turn/, /Screamed/, /Last turn/]);
  await phone.expectAccessible();
  await phone.tap('Next: Ada', 'Next: Ben');
  await expectRoundEndTaps(phone, 'End round', [[3, 4], [9, 9], [6, 2], [13]], { flat: true });
  await expect(roundScores(page, 1)).toHaveText([
    'Ada 7 Total 7',
    'Ben 18 Total 18',
    'Cleo 18 Total 18',
    'Dev 13 Total 13',
  ]);
  await expect(page.getByText('Cleo screamed, but Ada was lower')).toHaveCount(2);
  await phone.expectAccessible();

  await phone.tap('Ada starts round 2', /^Dev/);
  await expect(litChair(page)).toHaveText('Dev 13');
  await expectRoundEndTaps(phone, 'Deck ran out', [[12], [2], [5], [1]], { flat: true });
  await expect(places(page)).toHaveText([/Dev.*14/, /Ada.*19/, /Ben.*20/, /Cleo.*23/]);
});

for (const flat of [false, true]) {
  test(`a whole match of rounds only, ${flat ? 'flat' : 'held'}`, async ({ page, phone }) => {
    await phone.startMatch('scream', { players: PLAYERS, houseRules: () => phone.tap('2') });
    await phone.tap('Menu', /^Rounds only/, ...(flat ? ['Lay flat on the table'] : []));
    await expect(phone.control('The deck ran out')).toBeVisible();
    await expect(phone.control(/^Next/)).toHaveCount(0);
    await expect(page.locator('main [aria-current="true"]')).toHaveCount(0);
    await phone.expectAccessible();

    expect(await phone.countTaps(() => phone.tap('Somebody screamed', /^Cleo/))).toBe(2);
    await phone.reload();
    await expect(page.getByText('Everyone else gets one last turn.')).toBeVisible();
    await phone.expectAccessible();
    await phone.tap('Count the cards', /^Undo/);
    await expectRoundEndTaps(phone, 'Count the cards', [[3, 4], [9, 9], [6], [13]], { flat });
    await expectRoundEndTaps(phone, 'The deck ran out', [[12], [2], [5], [1]], { flat });
    await expect(places(page)).toHaveText([/Cleo.*5/, /Dev.*14/, /Ada.*19/, /Ben.*20/]);

    await phone.saved();
    await phone.open('#/history');
    await phone.tap('Scream!');
    await expect(page.getByText(/^Challenges are not recorded/)).toContainText('2 of 2 rounds');
  });
}
