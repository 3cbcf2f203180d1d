import { result } from '../history/results';
import { expect, test } from './fixtures';
import { holdTimeAt } from './held-time';
import { downloaded, putRows } from './stored';

const [EARLIER, TONIGHT] = ['2026-12-11', '2026-12-18'];
const NAMES = { ada: 'Ada', ben: 'Ben', cleo: 'Cleo', dev: 'Dev', eli: 'Wolfeschlegelsteinhausenbergerdorff Jnr.' };

async function check(phone, name) {
  if (process.env.SCREENSHOTS) await phone.page.screenshot({ path: `${process.env.SCREENSHOTS}/tonight-${name}.png` });
  await phone.expectAccessible();
  await phone.expectFits();
}

test('a night on one phone: standings, awards, a forfeit, the ceremony and its picture', async ({ phone, page }) => {
  await holdTimeAt(page, new Date(2026, 11, 18, 22));
  await phone.open('#/tonight');
  await expect(page.getByRole('heading', { name: 'No match finished yet' })).toBeVisible();
  await check(phone, 'empty');

  const scrummy = result(TONIGHT, 'Scrummy', 'cleo* 10, ben 210, dev 50, ada 60, eli 70', {
    game: 'scrummy',
    forfeit: { text: 'the dishes', from: [1], to: [0], paid: false },
  });
  const biggest = { seat: 2, to: 1, pattern: 'run', cards: [17, 18, 19, 20] };
  await putRows(phone, {
    players: Object.entries(NAMES).map(([id, name], colour) => ({ id, name, colour, archived: false })),
    results: [
      ...['ada* 20, ben 30', 'cleo* 25, ben 30', 'ada* 22, eli 30'].map((seats) => result(EARLIER, 'Hearts', seats)),
      result(TONIGHT, 'Hearts', 'eli* 21, ada 40, cleo 50'),
      result(TONIGHT, 'Darts', 'cleo* 1, ada 2'),
      scrummy,
    ].map((row, at) => ({ ...row, at })),
    facts: [
      {
        id: scrummy.id,
        game: 'scrummy',
        facts: { dealt: [], patterns: [], invented: [], rolls: [], bigLosers: [1], biggest },
      },
    ],
  });
  await phone.open('#/');
  await phone.reload();
  await phone.tap(/^Tonight: 3 matches/);
  const standings = page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  await expect(page.getByRole('heading', { name: 'Cleo leads' })).toBeVisible();
  await expect(standings).toHaveText([
    /^Cleo +2 in a row/,
    /^Wolfe.*first win ever/,
    /^Ben +owes: the dishes/,
    /^Dev/,
    /^Ada/,
  ]);
  await expect(standings.first().getByRole('img')).toHaveAccessibleName('2 wins');
  await expect(page.getByRole('list', { name: 'Awards' }).getByRole('listitem')).toHaveText([
    /^First win ever Wolfe.* Won at Hearts$/,
    'Cruellest meld Dev 74 points on Ben',
  ]);
  await check(phone, 'so-far');
  await page.getByRole('checkbox', { name: /^Ben owes Cleo/ }).check();
  await expect(standings.nth(2)).not.toContainText('owes');

  await phone.tap('End the night');
  await expect(page.getByRole('heading', { name: 'First win ever' })).toBeVisible();
  await check(phone, 'award');
  await phone.tap('Next award', 'Who won the night?');
  await expect(page.getByRole('heading', { name: 'Cleo won the night' })).toBeVisible();
  await check(phone, 'finale');
  await phone.tap('Share a picture');
  await expect(phone.control('Save picture')).toBeEnabled();
  await check(phone, 'picture');
  expect((await downloaded(phone, 'Save picture')).subarray(1, 4).toString()).toBe('PNG');

  await phone.tap('Back');
  await expect(phone.control('See the awards')).toBeVisible();
  await phone.reload();
  await expect(page.getByRole('heading', { name: 'Cleo won the night' })).toBeVisible();
  await phone.tap('Next game');
  await check(phone, 'next');
  await phone.tap(/^Scruples Not played yet/);
  await expect(phone.control('Start')).toBeVisible();
});
