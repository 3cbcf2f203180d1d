import { playedAgainstBots } from './played-match';
import { expect, fillRoom, heading, play, test } from './room';
import { dealFrom } from './scream-deal';

const HINTS_RULE = /^Hints for everyone/;
const hintOn = ({ page }) => page.getByRole('dialog', { name: 'Hint' });

test('two people share a phone with hints, and each gets their own review', async ({ phone, page }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true, houseRules: () => phone.tap(HINTS_RULE) });
  await dealFrom(
    phone,
    [
      [13, 13, 13, 1, 2, 3],
      [4, 12, 1, 11, 7, 8],
    ],
    [1, 1, 2, 4, 4, 4, 4],
  );
  await phone.tap('Show my cards', 'Ready', 'Show my cards', 'Ready', 'Draw', 'Hint');
  await expect(hintOn(phone)).toContainText('when it is their move and their cards are showing');
  await phone.tap('Close');
  await phone.expectMatchScreenFits('scream', 2, 'with hints');
  await phone.tap('Show my cards', /^Ada’s 5th/, 'Hint');
  await expect(heading(phone, 'Exchange your 13, 13 and 13')).toBeVisible();
  await expect(hintOn(phone)).toContainText(/The claim is true, so a challenge, about \d+% likely/);
  await phone.expectAccessible();
  await phone.expectFits();

  // The answer to a claim needs no cover, but a hint for it does.
  await phone.tap('Play it', 'Hint');
  await expect(hintOn(phone).getByRole('img')).toHaveCount(0);
  await phone.tap('Ben');
  await expect(hintOn(phone)).toContainText(/the chance of a bluff is about \d+%/);
  await expect(hintOn(phone).getByRole('img', { name: /: face down$/ })).toHaveCount(2);
  await phone.tap('I’ll decide', 'Nobody challenges');

  // Ben throws away a 1, takes that back, and exchanges it for his 4 instead of his 12.
  await phone.tap('Draw', 'Show my cards', 'Discard it', /^Undo/);
  await phone.tap(
    page.getByRole('dialog').getByRole('button').last(),
    'Show my cards',
    /^Ben’s 1st/,
    'Exchange 1 card',
  );
  await phone.saved();
  await phone.open(page.url().replace('#/match/', '#/review/'));
  await expect(page.getByText('it opens once the match is over')).toBeVisible();
  await phone.tap('Open the match', 'Menu', /^End early/, 'Review', 'Ben');
  const chosen = page.getByRole('definition').first();
  const moments = Number((await page.getByText(/Turning point 1 of \d/).textContent()).at(-1));
  for (let moment = 1; moment < moments; moment++) await phone.tap('Next moment');
  await expect(chosen).toHaveText('Exchange your 4');
  await expect(page.getByRole('heading', { name: /^That move cost about \d+ points$/ })).toBeVisible();
  await phone.reload();
  await expect(chosen).toHaveText('Exchange your 4');
  await phone.tap('Replay it');
  await expect(page.getByRole('img', { name: /^Ada’s .*: face down$/ })).toHaveCount(4);
  await expect(page.getByText('Ben discarded a 1')).toHaveCount(0);
});

test('a review of Scream! against bots shows three moments and the bots’ bluffs', async ({ phone, page }) => {
  await playedAgainstBots(phone, 'scream', 1);
  await phone.expectMatchScreenFits('scream', 4, 'result with a review');
  await phone.tap('Review');
  await expect(page.getByText('Ada · Turning point 1 of 3')).toBeVisible();
  await expect(page.getByRole('figure', { name: 'How you stood' })).toBeVisible();
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap('Next moment', 'Next moment', /^See the bots’ \d+ bluffs/);
  const told = page.locator('.review-step');
  await expect(told).toContainText(/Bot \d was bluffing/);
  await expect(page.getByRole('img', { name: /^Bot .*: face down$/ })).toHaveCount(0);
  await phone.expectAccessible();
  await phone.expectFits();

  const [address, bluff] = [page.url(), await told.textContent()];
  await phone.tap('Next step');
  await expect(page).not.toHaveURL(address);
  await phone.reload();
  await phone.tap('Previous step');
  await expect(told).toHaveText(bluff);
});

test('alone against bots Scrummy has hints with no house rule, and History leads to the review', async ({
  phone,
  page,
}) => {
  await playedAgainstBots(phone, 'scrummy', 1, { turnsEarly: 1 });
  const id = page.url().split('/').at(-1);
  await phone.tap(/^Undo/);
  await phone.tap('Hint');
  await expect(hintOn(phone).getByRole('heading', { level: 3 })).toHaveText(/^(Lay|Discard) /);
  await expect(hintOn(phone)).toContainText(/about \d+%/);
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap('Close', 'Menu', /^End early/);
  await phone.saved();

  await phone.open(`#/history/match/${id}`);
  await phone.tap(/^Review/);
  await expect(page.getByRole('heading', { name: /about \d+ wins? in 100$/ })).toBeVisible();
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap('Replay it');
  await expect(page.getByRole('slider', { name: 'Step of the match' })).toBeVisible();
  await phone.expectFits();
});

test('a guest plays a hint from their own phone', async ({ phone: host, newPhone }) => {
  await host.startMatch('scrummy', {
    players: ['Ada', 'Ben', 'Cleo'],
    digital: true,
    houseRules: () => host.tap(HINTS_RULE),
  });
  const [ada] = await fillRoom(host, newPhone, ['Ada']);
  await ada.expectMatchScreenFits('scrummy', 3, 'guest with hints');
  await ada.tap('Hint');
  await expect(hintOn(ada).getByRole('heading', { level: 3 })).toHaveText(/^(Draw from the stock|Take the \d+)$/);
  await play(ada, 'Play it');
  await expect(ada.page.getByRole('group', { name: 'Your hand' }).getByRole('button')).toHaveCount(8);
});

test('Scruples has no hints among people until they agree, and then counts for them', async ({ phone, page }) => {
  const players = ['Ada', 'Ben', 'Cleo'];
  await phone.startMatch('scruples', { players, digital: true });
  await expect(phone.control('Show my cards')).toBeVisible();
  await expect(phone.control('Hint')).toHaveCount(0);
  await phone.tap('Menu', /^Abandon/, 'Review', 'Ada');
  await expect(page.getByText('The coach found no turning point')).toBeVisible();

  await phone.open();
  await phone.startMatch('scruples', { players, digital: true, houseRules: () => phone.tap(HINTS_RULE) });
  await phone.tap('Show my cards', 'Hint');
  await expect(heading(phone, 'Ask whoever you know best')).toBeVisible();
  await phone.tap('Close', page.locator('.dilemma').first(), /^Ben/, 'Hint', 'Ben');
  await expect(hintOn(phone)).toContainText('11 unseen');
  await phone.expectAccessible();
  await phone.expectFits();
});
