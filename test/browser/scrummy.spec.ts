import { expect, installableTest, test } from './fixtures';
import { addPoints, findButton, keys, receiver, scoreOf } from './scrummy-steps';

async function setRoll(phone, roll) {
  await phone.tap('Enter a real roll', String(roll));
}

installableTest(
  'Scrummy is played to the end offline, within its taps, with a reload and a late correction',
  async ({ phone, page }) => {
    await phone.open();
    await phone.goOffline();
    await phone.startMatch('scrummy', { beforeStart: () => page.getByLabel('Forfeit').fill('the dishes') });
    await phone.tap('Roll for Ada');
    await setRoll(phone, 7);

    expect(await phone.countTaps(() => phone.tap('Meld', ...keys(6, 4, 5), receiver('Ben')))).toBe(3 + 2);
    await expect(scoreOf(page, 'Ben', 15)).toBeVisible();
    expect(
      await phone.countTaps(() => phone.tap(/^Ben’s 4 5 6, a run, takes a 3 or a 7/, 'Lay off 7', 'Lay off 8')),
    ).toBe(2 + 1);
    await phone.expectAccessible();
    expect(await phone.countTaps(() => phone.tap('Next: Ben rolls'))).toBe(1);
    await expect(page.getByRole('img', { name: /^The die shows/ })).toBeVisible();

    await setRoll(phone, 3);
    await phone.tap('Meld', ...keys(7, 3));
    await phone.reload();
    await phone.tap('5', 'Primes');
    await expect(page.getByRole('heading', { name: 'Primes · 15 points' })).toBeVisible();
    await phone.expectAccessible();
    await phone.expectNoScrolling();
    await phone.tap(receiver('Cleo'), 'Next: Cleo rolls');

    await setRoll(phone, 12);
    await phone.tap('Meld', ...keys(12, 3, 19), 'Invent a pattern');
    await page.keyboard.type('my birthday');
    await phone.tap(receiver('Dev'));
    await expect(page.getByRole('list', { name: 'Judges' }).getByRole('listitem')).toHaveText(['Ada', 'Ben']);
    await phone.expectAccessible();
    expect(await phone.countTaps(() => phone.tap('Accepted'))).toBe(1);
    await phone.tap('Next: Dev rolls', /^Cleo’s 3 5 7/, 'Lay off 11', 'Close');
    await phone.expectNoScrolling();

    // Three turns later, Ada's 4 turns out to have been a 7. The lay-offs on that meld still count.
    await phone.tap(/^Ben’s 4 5 6/, 'Correct this meld');
    await expect(page.getByRole('dialog')).toContainText('Ada laid 4 5 6 (a run) on Ben');
    await phone.tap('Take out 4', '7', 'Save', 'Close');
    await expect(page.getByRole('main').getByText('Corrected: Ada laid 5 6 7 (a run) on Ben')).toBeVisible();
    await expect(scoreOf(page, 'Ben', 33)).toBeVisible();

    await phone.tap('Meld', ...keys(1, 17, 20), 'Invent a pattern');
    await expect(await phone.control('my birthday')).toBeVisible();
    await phone.tap('Back', 'Back');

    await addPoints(phone, 'Ben', 170);
    await phone.tap('Finish the match');
    await expect(page.getByRole('heading', { name: /Ada wins/ })).toBeVisible();
    await expect(page.getByRole('listitem')).toContainText([/Ada.*0/, /Cleo.*26/, /Dev.*34/, /Ben.*Big Loser.*203/]);
    await expect(page.getByText(/Ben owes Ada.*the dishes/)).toBeVisible();
    await phone.tap('See the chart');
    await expect(page.getByRole('figure', { name: 'The race to 200' })).toBeVisible();

    await phone.saved();
    await phone.open('#/history');
    await phone.tap('Scrummy');
    await expect(page.getByRole('listitem').filter({ hasText: 'Biggest meld' })).toContainText(
      'Cleo laid 12 3 19 on Dev',
    );
    await expect(page.getByRole('figure', { name: 'Invented melds' })).toContainText('my birthday');
    await phone.expectAccessible();
  },
);

test('a bad meld says why and what would work, and the table may allow it', async ({ phone, page }) => {
  const players = ['Ada', 'Wolfeschlegelsteinhausenbergerdorff Jnr.', 'ليلى', '🦊', null, null, null, null];
  await phone.startMatch('scrummy', { players, houseRules: () => phone.tap('A real d20') });
  await phone.tap('Meld', '7', ...keys(6, 7, 8));
  await expect(page.getByText('The 7 is in the middle.')).toBeVisible();
  await expect(await phone.control('Swap 6 for 9 to make 7 8 9 (a run)')).toBeVisible();
  await phone.expectFits();
  await phone.tap(/^Wolfe/);
  await expect(page.getByRole('dialog').getByRole('link')).toHaveAttribute('href', '#/rules/scrummy/melds');
  await phone.tap('Allow it anyway');
  await expect(scoreOf(page, players[1], 21)).toBeVisible();
  await phone.expectFits();

  await phone.tap(/^Wolfe.*6 7 8/, '2', 'Move 2 left', 'Ask the table', 'Secret ballot');
  for (const _ of players.slice(2, 5)) await phone.tap('Convinced');
  await phone.reload();
  await phone.tap('Convinced', 'Convinced', 'Convinced', 'Reveal on three');
  await expect(await phone.control(/^Wolfe.*6 7 2 8/)).toBeVisible();
});

test('the meld checker and the rules page need no match', async ({ phone, page }) => {
  await phone.open('#/tools/meld-checker');
  await phone.tap('3', ...keys(9, 15, 14));
  await expect(page.getByRole('heading', { name: 'Pi · 38 points' })).toBeVisible();
  await expect(page.getByText('It takes a 3 or a 2 as a lay-off.')).toBeVisible();
  await phone.open('#/rules/scrummy');
  await expect(page.getByText(/Ron Hale-Evans/)).toBeVisible();
  await phone.expectAccessible();
});

test('a digital match keeps hands secret, survives a reload and is played to the end', async ({ phone, page }) => {
  await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
  await phone.startMatch('scrummy', {
    players: ['Ada', 'Ben', 'Expert bot'],
    digital: true,
    houseRules: () => phone.tap('90 cards', 'Loose', 'Every turn', /^Target/, '2', '0', 'Done'),
  });
  const hand = page.getByRole('group', { name: 'Your hand' }).getByRole('button');
  const faces = page.locator('.scrummy-card');
  const expectCovered = async () => {
    await expect(page.getByRole('region', { name: 'Cover' })).toBeVisible();
    // The top discard is the only card in the page.
    await expect(faces).toHaveCount(1);
    await expect(hand).toHaveCount(0);
  };
  await expectCovered();
  await phone.tap('Show my cards', /^Draw from the stock/);
  await expect(hand).toHaveCount(8);
  const held = await hand.evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.reload();
  await expectCovered();
  const html = await page.content();
  expect(
    held.filter(
      (label) =>
        html.includes(`"${label.split(', ', 2).join(', ')}`) || html.includes(`: ${label.split(', ', 2).join(', ')}`),
    ),
  ).toEqual([]);
  await phone.tap('Show my cards');
  expect(await hand.evaluateAll((buttons) => buttons.map((button) => button.ariaLabel))).toEqual(held);

  const result = page.getByRole('heading', { name: / wins?$/ });
  const find = findButton(page);
  const cover = page.getByRole('button', { name: 'Show my cards' });
  for (;;) {
    if ((await find.count()) > 0) {
      await phone.tap(find, page.getByRole('button', { name: /^Lay (it in front|off on)/ }).first());
      if ((await hand.count()) > 0) continue;
    } else {
      await phone.tap(hand.first(), /^Discard \d/);
    }
    await expect(cover.or(result)).toBeVisible();
    if (await result.isVisible()) break;
    await phone.tap(cover, /^Draw from the stock/);
  }
  await expect(page.getByText('Big Loser').first()).toBeVisible();
});

test('cards put into an invented meld keep their places through a deletion and a correction', async ({
  phone,
  page,
}) => {
  await phone.startMatch('scrummy');
  await setRoll(phone, 12);
  await phone.tap('Meld', ...keys(12, 3, 19), 'Invent a pattern');
  await page.keyboard.type('my birthday');
  await phone.tap(receiver('Ben'), 'Accepted', /^Ben’s 12 3 19/, '5', 'Move 5 left', '9', 'Delete');
  await phone.tap('Ask the table', 'Accepted');
  await expect(phone.control(/^Ben’s 12 3 5 19,/)).toBeVisible();

  await phone.tap('Menu', /^Log/, /^Correct: Ada asked to lay off 5/, 'Move 5 left', '8', 'Save', 'Close');
  await expect(phone.control(/^Ben’s 12 5 3 19 8,/)).toBeVisible();
});

test('a digital match does not claim the real die that was chosen for real cards', async ({ phone }) => {
  await phone.open('#/new/scrummy');
  await phone.tap(/^House rules/, 'A real d20', 'Done');
  await expect(await phone.control(/^House rules/)).toContainText('real die');
  await phone.tap('Digital deck');
  await expect(await phone.control(/^House rules/)).not.toContainText('real die');
});

async function invent(phone, to) {
  await phone.tap('Meld', ...keys(12, 3, 19), 'Invent a pattern');
  await phone.page.getByLabel('What is the pattern?').fill('my birthday');
  await phone.tap(receiver(to));
}

test('a secret ballot’s verdict can be corrected, and the meld that comes back is its own, with a pencil', async ({
  phone,
  page,
}) => {
  await phone.startMatch('scrummy');
  await setRoll(phone, 12);
  await invent(phone, 'Ben');
  await phone.tap('Secret ballot', 'Convinced', 'Not convinced', 'Reveal on three');
  await phone.tap('Meld', ...keys(9, 10, 11), receiver('Dev'));
  await phone.tap('Menu', /^Log/, /^Correct: Rejected/, 'The judges accepted it', 'Close');

  await phone.tap(/^Ben’s 12 3 19/, '5', 'Correct this meld');
  await expect(page.getByRole('dialog')).toContainText('Ada asked to lay 12 3 19');
  await phone.tap('Delete', '20', 'Save', 'Ask the table', 'Accepted');
  await expect(phone.control(/^Ben’s 12 3 20 5,/)).toBeVisible();
  await expect(scoreOf(page, 'Ben', 40)).toBeVisible();
  await expect(scoreOf(page, 'Dev', 30)).toBeVisible();
});

test('in a correction the first key replaces the old value', async ({ phone, page }) => {
  await phone.startMatch('scrummy');
  await setRoll(phone, 7);
  await phone.tap('Meld', ...keys(4, 5, 6), receiver('Ben'), /^Ben’s 4 5 6/, 'Lay off 7', 'Close');
  await addPoints(phone, 'Cleo', 9);
  await phone.tap('Menu', /^Log/, /^Correct: Cleo got 9/, '8', 'Save');
  await phone.tap(/^Correct: Ada laid off 7/, '3', 'Save');
  await phone.tap(/^Correct: Ada laid 4 5 6/, ...keys(4, 5, 6, 7), 'Save', 'Close');
  await expect(scoreOf(page, 'Cleo', 8)).toBeVisible();
  await expect(phone.control(/^Ben’s 3 4 5 6 7,/)).toBeVisible();
});

test('melds that do not fit their row are one tap away, with the cards that they take', async ({ phone, page }) => {
  await phone.startMatch('scrummy', { players: ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'] });
  await setRoll(phone, 7);
  for (const meld of [
    [4, 5, 6],
    [8, 9, 10],
    [9, 11, 13],
    [10, 13, 16],
  ])
    await phone.tap('Meld', ...keys(...meld), receiver('Ben'));
  await expect(phone.control(/^Ben’s 4 5 6/)).toBeHidden();
  expect(await phone.countTaps(() => phone.tap(/more melds of Ben’s/, 'Add 3 to Ben’s 4 5 6', 'Lay off 2'))).toBe(
    2 + 1,
  );
  await expect(scoreOf(page, 'Ben', 119)).toBeVisible();
  await phone.tap('Close', /more melds? of Ben’s/);
  await phone.expectAccessible();
});

test('Back leaves an invention and then the meld, and a lone judge gets no secret ballot', async ({ phone, page }) => {
  await phone.startMatch('scrummy', { players: ['Ada', 'Ben', 'Cleo'] });
  await setRoll(phone, 12);
  await phone.tap('Meld', ...keys(12, 3, 19), 'Invent a pattern');
  await page.goBack();
  await expect(phone.control('Take out 19')).toBeVisible();
  await page.goBack();
  await expect(phone.control('Next: Ben rolls')).toBeVisible();

  await invent(phone, 'Ben');
  await expect(phone.control('Accepted')).toBeVisible();
  await expect(phone.control('Secret ballot')).toBeHidden();
});
