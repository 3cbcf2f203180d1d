import { readFile } from 'node:fs/promises';
import { longHistory, playersNamed } from '../history/long-history';
import { result, teamResult } from '../history/results';
import { expect, test } from './fixtures';
import { expectWins, lines, openWith, winsChart } from './history';

const forfeit = { text: 'does the dishes', from: [2], to: [0], paid: false };
const STORY = {
  players: playersNamed(['Ada', 'Ben', 'Cleo', 'Benny']),
  results: [
    result('2026-01-09', 'Golf', 'ada* 10, ben 20, cleo 30', { id: 'first', forfeit }),
    result('2026-01-09', 'Golf', 'ada* 12, ben 14, cleo 40'),
    result('2026-01-16', 'Darts', 'ada 100, benny* 300', { lowestWins: false }),
    result('2026-01-16', 'Golf', 'ada 9, guest* 3', { id: 'guest' }),
    result('2026-01-16', 'Golf', 'cleo* 5, guest 7, bot 9'),
    result('2026-01-23', 'Golf', 'ada 8, ben* 4, cleo 6'),
  ],
};

test.use({ timezoneId: 'Europe/London' });

test('a match that was played shows on Home and in History, and its guests can be named', async ({ phone, page }) => {
  await phone.startMatch('scruples', { players: ['Ada', 'Ben', null] });
  await phone.tap('Menu');
  await phone.tap(/^End early/);
  await phone.tap('Name the guests');
  await page.getByRole('textbox', { name: 'Add a name' }).fill('Cleo');
  await phone.tap('Add');
  await expect(lines(page, 'Result')).toHaveText([/Ada/, /Ben/, /Cleo/]);

  await phone.tap(/^Chart and log/);
  await expect(lines(page, 'Places')).toHaveText([/Ada/, /Ben/, /Cleo/]);
  await phone.tap('Home', /^Tonight: 1 match · Ada, Ben and Cleo lead with 1 win each$/);
  await expect(lines(page, 'Standings')).toHaveCount(3);
});

test('charts answer to touch and keys, have tables, and follow the filter', async ({ phone, page }) => {
  await openWith(phone, STORY);
  await expectWins(page, 'Ada 2, Benny 1, Ben 1, Cleo 0');
  await winsChart(page).press('ArrowLeft');
  await expect(winsChart(page)).toHaveAttribute('aria-valuetext', '16 Jan 2026: Ada 2, Benny 1, Ben 0, Cleo 0');
  await winsChart(page).press('End');

  await phone.tap('Golf', 'Filter', 'Count matches with bots');
  await phone.tap('Show 5 matches');
  await expectWins(page, 'Ada 2, Ben 1, Cleo 1');
  await phone.tap(/^Clear the filter/, 'All', 'Filter');
  await phone.tap('Ada', 'Ben', 'Show 3 matches');
  await phone.tap('Head to head', /show as a table/);
  await expect(page.getByRole('row')).toHaveText(['Ahead ofAdaBen', 'Ada–2', 'Ben1–']);

  await phone.tap('Back', 'Tools', 'History');
  await expectWins(page, 'Ada 2, Ben 1');
  await phone.tap(/^Clear the filter/);
  const { width } = await winsChart(page).boundingBox();
  await winsChart(page).tap({ position: { x: width / 3, y: 40 } });
  await phone.tap('Friday 9 January');
  await expect(page.getByRole('heading', { name: 'Ada won the night' })).toBeVisible();
});

test('a night keeps its name and paid forfeits, and is shared as a picture', async ({ phone, page }) => {
  await openWith(phone, STORY, '#/history/night/2026-01-09');
  await page.getByRole('checkbox', { name: /^Cleo owes Ada/ }).check();
  await phone.tap('Name and note');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Finals</b>');
  await phone.tap('Save');
  await phone.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Finals</b>');
  await expect(page.getByRole('checkbox', { name: /^Cleo owes Ada/ })).toBeChecked();

  await phone.tap('Share a picture');
  await expect(page.getByRole('img', { name: /Ada won the night · Ada: 2 wins/ })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), phone.tap('Save picture')]);
  const png = await readFile(await download.path());
  expect([download.suggestedFilename(), png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'tableside-night-2026-01-09.png',
    'PNG',
    1080,
  ]);
});

test('a past match is added, corrected, redated and deleted, and comes back with Undo', async ({ phone, page }) => {
  await openWith(phone, { players: STORY.players });
  await phone.tap('Add a past match');
  await phone.tap('Scrummy', 'Ada', 'Ben', /^Score for Ada/);
  await phone.tap('4', '0', 'Next: Ben');
  await phone.tap('0', 'Done');
  await phone.expectAccessible();
  await phone.tap('Add the match', /^Scrummy Ben won/);

  await phone.tap(/^Correct the result/, /^Score for Ben/);
  await phone.tap('5', '5', 'Done');
  await phone.tap('Save the result');
  await expect(lines(page, 'Result')).toHaveText([/^1st Ada\s*40$/, /^2nd Ben\s*55$/]);

  await phone.tap('Change the date');
  await page.getByLabel('Night').fill('2026-01-24');
  await expect(page.getByRole('alert')).toHaveText('That night has not begun yet.');
  await page.getByLabel('Night').fill('2025-12-31');
  await phone.tap('Move the match');
  await expect(page.getByText('Wednesday 31 December 2025')).toBeVisible();

  await phone.tap('Delete this match');
  await expect(page.getByRole('link', { name: 'Show a sample year' })).toBeVisible();
  await phone.tap('Undo');
  await expectWins(page, 'Ada 1, Ben 0');
});

test('renaming a player to another’s name asks, merges and can be undone', async ({ phone, page }) => {
  await openWith(phone, STORY, '#/history/player/benny');
  await phone.tap('Edit player');
  await page.getByRole('textbox', { name: 'Name' }).fill(' BEN ');
  await phone.expectAccessible();
  await phone.tap('The same person: merge them');
  await expect(page.getByRole('listitem').filter({ hasText: /^Wins/ })).toHaveText('Wins 2 in 4 matches');
  await phone.tap('Undo');
  await expect(page.getByRole('listitem').filter({ hasText: /^Wins/ })).toHaveText('Wins 1 in 3 matches');

  await phone.tap('Edit player', /^Archive/);
  await phone.open('#/history/players');
  await phone.tap('Add a player');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await phone.tap('Another person of that name');
  await expect(page.getByRole('link', { name: /^Ada / })).toHaveCount(2);
  await phone.open('#/history');
  await expectWins(page, 'Ada 2, Benny 1, Ben 1, Cleo 0');
});

test('either way of merging warns of two who sat at one table', async ({ phone, page }) => {
  const warning = page.getByRole('alert').filter({ hasText: /^These two played each other in 1 match,/ });
  await openWith(phone, STORY, '#/history/player/benny');
  await phone.tap('Edit player');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await expect(warning).toBeVisible();
  await phone.expectFits();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ben');
  await expect(page.getByRole('alert')).toHaveText(/^There is already a player called/);
  await phone.tap(/^Merge into another player/, 'Ada');
  await expect(warning).toBeVisible();
});

test('a merge of two who played each other loses no win, and Undo parts them again', async ({ phone, page }) => {
  const wins = page.getByRole('listitem').filter({ hasText: /^Wins/ });
  await openWith(phone, STORY, '#/history/player/benny');
  await phone.tap('Edit player', /^Merge into another player/, 'Ada', 'Merge into Ada');
  await expect(wins).toHaveText('Wins 3 in 5 matches');
  await phone.open('#/history/player/benny');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada');
  await phone.tap('Undo');
  await expect(wins).toHaveText('Wins 1 in 1 match');
  await phone.open('#/history');
  await phone.reload();
  await expectWins(page, 'Ada 2, Benny 1, Ben 1, Cleo 0');
});

test('a blank score places last, and leaves the order of the others alone', async ({ phone, page }) => {
  await openWith(phone, { players: playersNamed(['Ada', 'Ben', 'Cleo', 'Dev']) }, '#/history/add');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill('Darts');
  await phone.tap('Ada', 'Ben', 'Cleo', 'Dev', /^Score for Ada/);
  await phone.tap('1', '0', '0', 'Next: Ben', '8', '0', 'Next: Cleo', '5', 'Next: Dev', 'No score');
  await phone.tap('Add the match', /^Darts Ada won/);
  await expect(lines(page, 'Result')).toHaveText([
    /^1st Ada\s*100$/,
    /^2nd Ben\s*80$/,
    /^3rd Cleo\s*5$/,
    /^4th Dev\s*$/,
  ]);
});

test('a correction that contradicts a picked winner asks who won', async ({ phone, page }) => {
  await openWith(phone, { players: STORY.players }, '#/history/add');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill('Darts');
  await phone.tap('Ada', 'Ben', /^Score for Ada/, '3', '0', 'Next: Ben', '3', '0', 'Done');
  await phone.tap('Ben won', 'Add the match', /^Darts Ada won/);
  await expect(page.getByText('Highest score wins')).toBeVisible();

  async function correctBenTo80() {
    await phone.tap(/^Correct the result/, /^Score for Ben/, '8', '0', 'Done', 'Save the result');
    await expect(page.getByRole('dialog')).toContainText('You picked Ada, but Ben now has the best score.');
  }
  await correctBenTo80();
  await phone.expectAccessible();
  await phone.tap('Ada still won');
  await expect(lines(page, 'Result')).toHaveText([/^1st Ada\s*30$/, /^2nd Ben\s*80$/]);
  await expect(page.getByText('Won without the highest score')).toBeVisible();

  await phone.tap('Undo');
  await expect(lines(page, 'Result')).toHaveText([/^1st Ada\s*30$/, /^2nd Ben\s*30$/]);
  await correctBenTo80();
  await phone.tap('Ben won');
  await expect(lines(page, 'Result')).toHaveText([/^1st Ben\s*80$/, /^2nd Ada\s*30$/]);
});

test('correcting the log of a played match replaces a winner who was picked for it', async ({ phone, page }) => {
  await phone.startMatch('sheet', { players: ['Ada', 'Ben'] });
  await phone.tap('3', '0', 'Enter', '3', '0', 'Enter', 'Finish');
  await expect(lines(page, 'Places')).toHaveCount(2);
  const id = page.url().split('/').at(-1);
  await phone.open(`#/history/correct/${id}`);
  await phone.tap('Ben won', 'Save the result');
  await expect(lines(page, 'Places')).toHaveCount(2);
  await phone.open(`#/history/match/${id}`);
  await expect(page.getByRole('heading', { name: 'Ada won' })).toBeVisible();

  await phone.tap(/^Chart and log/, 'Menu', /^Log/, /^Correct: Ben scored 30/, '8', '0', 'Enter', 'Close');
  await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible();
  await phone.open(`#/history/match/${id}`);
  await expect(lines(page, 'Result')).toHaveText([/^1st Ben\s*80$/, /^2nd Ada\s*30$/]);
});

test('a night’s name and note follow its only match, and stay when that is deleted', async ({ phone, page }) => {
  const nights = [{ id: '2026-01-09', name: 'Finals', note: 'Cake' }];
  await openWith(phone, { players: STORY.players, results: [STORY.results[0]], nights });
  await phone.tap(/^Finals/, /^Golf Ada won/, 'Change the date');
  await page.getByLabel('Night').fill('2026-01-02');
  await phone.tap('Move the match');
  await expect(page.getByText('Friday 2 January')).toBeVisible();
  await phone.tap('Back');
  await expect(page.getByText('This night has no matches.')).toBeVisible();

  await phone.tap('Back', /^Finals Friday 2 January · 1 match/);
  await expect(page.getByText('Cake')).toBeVisible();
  await phone.tap(/^Golf Ada won/, 'Delete this match');
  await phone.tap(/^Finals Friday 2 January · 0 matches/);
  await expect(page.getByText('Cake')).toBeVisible();
  await phone.open('#/history/nights');
  await expect(page.getByRole('link', { name: /January/ })).toHaveText([/^Finals/]);
});

test('every kind of result is listed, and only play against each other is counted', async ({ phone, page }) => {
  const results = [
    teamResult('2026-01-23', 'Bridge', 'ada* 9, ben', 'cleo 20'),
    result('2026-01-23', 'Fireworks', 'ada*, cleo*', { kind: 'cooperative' }),
    result('2026-01-23', 'Patience', 'cleo 4', { kind: 'solo' }),
    result('2026-01-23', 'Charades', 'ben, cleo', { kind: 'none' }),
  ];
  await openWith(phone, { players: STORY.players, results });
  await expectWins(page, 'Ada 1, Ben 1, Cleo 0');
  await phone.tap(/^Tonight/);
  await expect(page.getByRole('link', { name: / players?\b/ })).toContainText([
    'Ada and Ben won as a team · 3 players · in teams',
    'Ada and Cleo won together · 2 players · co-operative',
    'Cleo lost to the game · 1 player · solo',
    'No result recorded · 2 players',
  ]);
  await phone.tap('Back', 'Head to head', /show as a table/);
  await expect(page.getByRole('row')).toHaveText(['Ahead ofAdaBenCleo', 'Ada––1', 'Ben––1', 'Cleo00–']);
});

test('adding an archived player again brings them back', async ({ phone, page }) => {
  await openWith(phone, { players: [{ ...STORY.players[0], archived: true }] }, '#/history/players');
  await expect(page.getByRole('heading', { name: 'Archived' })).toBeVisible();
  await phone.tap('Add a player');
  await page.getByRole('textbox', { name: 'Name' }).fill('ada');
  await phone.tap('That is who I mean');
  await expect(page.getByRole('link', { name: /^Ada / })).toHaveCount(1);
  await expect(page.getByRole('heading', { name: 'Archived' })).toHaveCount(0);
});

test('the sample year is marked and stores nothing', async ({ phone, page }) => {
  await phone.open('#/history');
  await phone.tap('Show a sample year');
  await expect(page.locator('.chart-ticks span').first()).toHaveText('Start');
  for (const [game, chart] of [
    ['Scruples', 'Who predicts whom'],
    ['Scrummy', 'Favourite patterns'],
    ['Scream!', 'Bluffs caught'],
  ]) {
    await phone.tap(`Everything about ${game}`);
    await expect(page.getByRole('slider', { name: chart })).toBeVisible();
    await phone.tap('Back');
  }
  await phone.tap('Players');
  await phone.tap(/^Ada /);
  await expect(page.getByText('Sample year, all made up')).toBeVisible();
  await phone.tap('Leave the sample');
  await phone.reload();
  await expect(page.getByRole('link', { name: 'Show a sample year' })).toBeVisible();
  await phone.tap('Players');
  await expect(page.getByText(/^Everyone who is named/)).toBeVisible();
});

test('a damaged result spoils only itself', async ({ phone, page }) => {
  await openWith(phone, { ...STORY, results: [...STORY.results, { id: 'torn', night: '2026-01-23', seats: 7 }] });
  await expect(page.getByRole('link', { name: /^1 result could not be read/ })).toBeVisible();
  await expectWins(page, 'Ada 2, Benny 1, Ben 1, Cleo 0');
});

test.describe('at UTC+14', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('nights keep their dates while the day moves on', async ({ phone, page }) => {
    await openWith(phone, STORY);
    await expect(page.getByRole('link', { name: /the night$/ })).toHaveText([/^Last night/, /^Friday 16 January/]);
  });
});

const CROWD = longHistory(24, '2026-01-22');
const LATEST = Object.assign(CROWD.results.at(-1), { forfeit });

for (const [name, routes, role] of [
  ['the overview and the statistics of wins', ['', 'rivals', 'skill'], 'slider'],
  ['scores, the calendar and a player', ['scores', 'nights', `player/${CROWD.players.at(-1).id}`], 'slider'],
  ['a night and a match', [`night/${LATEST.night}`, `match/${LATEST.id}`], 'checkbox'],
]) {
  test(`with twelve players and long names, ${name} fit and pass axe`, async ({ phone, page }) => {
    await openWith(phone, CROWD);
    for (const route of routes) {
      await phone.open(`#/history/${route}`);
      await expect(page.getByRole(role).first()).toBeVisible();
      await phone.expectAccessible();
      await phone.expectFits();
    }
  });
}
