import { clubHistory, playersNamed } from '../history/long-history';
import { result } from '../history/results';
import { expect, test } from './fixtures';
import { expectWins, lines, openWith, tile } from './history';

test.use({ timezoneId: 'Europe/London' });

const players = playersNamed(['Ada', 'Ben', 'Cleo', 'Dev']);
const field = (page, name) => page.getByRole('textbox', { name });
const heading = (page) => page.getByRole('heading', { level: 1 });

test('past matches in teams, together and solo each go to their own record', async ({ phone, page }) => {
  await openWith(phone, { players }, '#/history/add');
  await field(page, 'Name of the game').pressSequentially('Scrummy dice');
  await expect(phone.control('Highest wins')).toBeChecked();
  await phone.tap('In teams', 'Ada', 'Ben', 'Cleo', 'Dev', /^Score for Ada/, '9', 'Next: Ben', '4', 'Done');
  await field(page, 'Place of play').fill('The pub');
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap('Add the match', /^Scrummy dice Ada and Cleo won as a team/);
  await expect(lines(page, 'Result')).toHaveText([/^1st Ada\s*9$/, /^1st Cleo\s*$/, /^2nd Ben\s*4$/, /^2nd Dev\s*$/]);
  await expect(page.getByText('Highest score wins · at The pub · in teams')).toBeVisible();

  await phone.tap('Back', 'Add a match to this night');
  await field(page, 'Name of the game').fill('scrummy DICE');
  await expect(phone.control('In teams')).toBeChecked();
  await field(page, 'Name of the game').fill('Flood');
  await phone.tap('All together', 'Ben', 'Cleo');
  await expect(phone.control('Add the match')).toBeDisabled();
  await phone.tap('Lost', 'Add the match');
  await expect(phone.control(/^Flood Ben and Cleo lost together/)).toBeVisible();

  await phone.tap('Add a match to this night');
  await field(page, 'Name of the game').fill('Patience');
  await phone.tap('Dev', 'Won', 'Add the match');
  await expect(phone.control(/^Patience Dev beat the game/)).toBeVisible();

  await phone.open('#/history');
  await expectWins(page, 'Ada 1, Cleo 1, Ben 0, Dev 0');
  await expect(tile(page, 'Ada’s best partner')).toHaveText('Ada’s best partner Cleo won 1 of 1 together');
  await phone.tap('Together');
  await expect(tile(page, 'Won together')).toContainText('0 of 1');
  await phone.tap('Back', 'Solo');
  await expect(tile(page, 'Won solo')).toContainText('1 of 1');
});

test('a title is renamed and turned round in all its matches, and Undo puts it back', async ({ phone, page }) => {
  const results = ['ada* 90, ben 10', 'ada* 70, ben 20'].map((seats) =>
    result('2026-01-09', 'Harts', seats, { lowestWins: false }),
  );
  await openWith(phone, { players, results });
  await phone.tap('Games', /^Harts 2 matches/, /^Name and how it is won/, 'Lowest wins');
  await field(page, 'Name of the game').fill('Hearts');
  await expect(phone.control(/^Correct 2 earlier matches/)).toBeChecked();
  await phone.tap('Save');
  await expect(heading(page)).toHaveText('Hearts');
  await expect(tile(page, 'Most wins')).toHaveText('Most wins Ben won 2 of 2');
  await phone.tap('Undo');
  await expect(heading(page)).toHaveText('Harts');
  await expect(tile(page, 'Most wins')).toHaveText('Most wins Ada won 2 of 2');
  await expect(phone.control(/^Name and how it is won Each alone · highest score wins/)).toBeVisible();
});

test('the title and direction of a finished sheet can be corrected', async ({ phone, page }) => {
  await phone.startMatch('sheet', { players: ['Ada', 'Ben'] });
  await phone.tap('3', '0', 'Enter', '5', 'Enter', 'Finish');
  await expect(lines(page, 'Places')).toHaveCount(2);
  await phone.open(`#/history/match/${page.url().split('/').at(-1)}`);
  await phone.tap(/^Correct the result/);
  await field(page, 'Name of the game').fill('Low ball');
  await phone.tap('Lowest wins', 'Save the result');
  await expect(heading(page)).toHaveText('Low ball');
  await expect(lines(page, 'Result')).toHaveText([/^1st Ben\s*5$/, /^2nd Ada\s*30$/]);
});

test('what is typed outlasts Back and a reload, and Undo covers no button', async ({ phone, page }) => {
  await openWith(phone, { players, results: [result('2026-01-09', 'Golf', 'ada* 1, ben 2', { id: 'golf' })] });
  await phone.tap('Add a past match');
  await field(page, 'Name of the game').fill('Boules');
  await phone.tap('Cleo', 'Dev', 'Dev won', 'Back', 'Add a past match');
  await expect(lines(page, 'Players')).toHaveCount(2);
  await phone.reload();
  await phone.tap('Add the match');
  await expect(phone.control(/^Boules Dev won/)).toBeVisible();
  await phone.tap('Back');
  const plus = await phone.control('Add a past match').boundingBox();
  expect((await phone.control('Undo').boundingBox()).y).toBeGreaterThan(plus.y + plus.height);
  await phone.tap('Add a past match');
  await expect(field(page, 'Name of the game')).toHaveValue('');

  await phone.open('#/history/match/golf');
  await phone.tap(/^Correct the result/, /^Score for Ada/, '7', 'Done', 'Back', /^Correct the result/);
  await expect(phone.control('Score for Ada: 7')).toBeVisible();
  await phone.tap('Discard these changes');
  await expect(phone.control('Score for Ada: 1')).toBeVisible();
});

test('a new name goes into the archive too, and only a player with no match can be deleted', async ({
  phone,
  page,
}) => {
  await openWith(phone, { players, results: [result('2026-01-09', 'Golf', 'ada* 1, ben 2')] }, '#/history/players');
  await phone.tap(/^Ada /, 'Edit player');
  await field(page, 'Name').fill('Adah');
  await expect(phone.control(/^Delete this player/)).toHaveCount(0);
  await phone.tap(/^Archive/);
  await phone.reload();
  await expect(heading(page)).toHaveText('Adah');
  await expect(page.getByText('1 match · archived')).toBeVisible();

  await phone.open('#/history/players');
  await phone.tap(/^Dev /, 'Edit player', /^Delete this player/);
  await expect(page.locator('.player-row')).toHaveText([/^Ben/, /^Cleo/, /^Adah/]);
  await phone.tap('Undo');
  await expect(page.locator('.player-row')).toHaveText([/^Ben/, /^Cleo/, /^Dev/, /^Adah/]);
});

test('a night’s matches are reordered, and a deleted match leaves a real page', async ({ phone, page }) => {
  const results = [
    result('2026-01-09', 'Golf', 'ada* 1, ben 2'),
    result('2026-01-09', 'Go', 'ada 2, ben* 1', { id: 'go' }),
    result('2026-01-09', 'Pool', 'ada* 1, ben 2'),
  ];
  const matches = page.getByRole('link', { name: / 2 players$/ });
  await openWith(phone, { players, results }, '#/history/night/2026-01-09');
  await phone.tap('Change the order', 'Move match 2, Go, later');
  await phone.expectAccessible();
  await phone.tap('Done');
  await expect(matches).toHaveText([/^Golf/, /^Pool/, /^Go /]);
  await phone.open('#/history/records');
  await expect(tile(page, 'Longest streak')).toHaveText('Longest streak Ada 2 wins in a row');

  await phone.open('#/history/night/2026-01-09');
  await phone.tap(/^Go Ben won/, 'Delete this match');
  await expect(matches).toHaveText([/^Golf/, /^Pool/]);
  await phone.open('#/history/match/go');
  await expect(page.getByText('That match was deleted')).toBeVisible();
  await expect(phone.control(/^Friday 9 January 2 matches/)).toBeVisible();
  await phone.open('#/history/night/2026-01-16');
  await expect(phone.control(/^Friday 9 January 2 matches/)).toBeVisible();
});

test('nothing that people typed can reverse the words of a shared picture', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    globalThis.drawn = '';
    CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
      globalThis.drawn += `${text} `;
      fillText.call(this, text, ...where);
    };
  });
  const results = [result('2026-01-09', 'Go\u2069\u202elf', 'ada* 1, ben 2', { id: 'golf', location: '\u202eHome' })];
  await openWith(phone, { players, results, nights: [{ id: '2026-01-09', name: '\u202eFinals', note: '' }] });
  for (const route of ['match/golf', 'night/2026-01-09']) {
    await phone.open(`#/history/${route}`);
    await phone.tap('Share a picture');
    await expect(phone.control('Save picture')).toBeEnabled();
    await phone.tap('Close');
  }
  const drawn = await page.evaluate('drawn');
  expect(drawn).toMatch(/9 January 2026.*Home.*9 January 2026.*Finals/);
  expect(drawn).not.toContain('\u202e');
});

test('with 500 players and 800 titles, things are found by name and charts say what they leave out', async ({
  phone,
  page,
}) => {
  await openWith(phone, clubHistory(1000, '2026-01-22'));
  await expect(page.getByText('The top 12 of 500 players')).toBeVisible();
  await phone.tap('Games');
  await expect(page.getByRole('link', { name: /last played/ }).first()).toContainText('Darts');
  await field(page, 'Find a game').fill('game 777');
  await phone.tap(/^Shelf game 777/);
  await expect(heading(page)).toHaveText('Shelf game 777');

  await phone.open('#/history/game/darts');
  await expect(page.getByText(/Only the 12 of \d+ players who played most/).first()).toBeVisible();
  await phone.expectAccessible();
  await phone.expectFits();

  await phone.open('#/history/skill');
  await expect(page.getByText(/^The chart shows 3 of \d+ players.*30 of 250 nights/)).toBeVisible();
  await field(page, 'Find by name').fill('visitor 499');
  await page.getByRole('checkbox', { name: /^Visitor 499/ }).check();
  await expect(page.getByRole('slider', { name: 'Skill rating' })).toHaveAttribute('aria-valuetext', /Visitor 499/);

  await phone.tap('Filter');
  await field(page, 'Find a game').fill('game 777');
  await phone.tap('Shelf game 777', 'Show 1 match');
  await expect(page.getByRole('checkbox')).toHaveCount(4);
});
