import { result } from '../history/results';
import { expect, test } from './fixtures';
import { databaseOf, putRows } from './stored';

const title = (page) => page.getByRole('textbox', { name: 'What are you playing?' });
const houseRules = (page) => page.getByRole('button', { name: /^House rules/ });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const team = (page, number) => page.getByRole('group', { name: `Team ${number}` }).getByRole('button');
const totals = (page) => page.getByRole('region', { name: 'Score sheet' }).getByRole('columnheader');
const places = (page) => page.getByRole('list', { name: 'Places' }).getByRole('listitem');

async function type(page, ...scores) {
  for (const score of scores) await page.keyboard.type(`${score}\n`);
}

async function storedResults(phone) {
  await phone.saved();
  return (await databaseOf(phone.page)).results.sort((one, other) => one.at - other.at);
}

test('teams are made by hand, score as one through a late arrival, and win again in four taps', async ({
  phone,
  page,
}) => {
  await phone.startMatch('sheet', {
    async beforeStart() {
      await title(page).fill('Whist');
      await phone.tap('In teams', /^Teams/, 'Move Cleo to team 2', 'Move Ben to team 1');
      await phone.expectAccessible();
      await phone.expectFits();
      await phone.tap('Done');
      // A team follows its players when they change seats.
      await phone.tap('Move Cleo up');
      await phone.reload();
      await expect(phone.control('Teams Ada and Ben · Cleo and Dev')).toBeVisible();
      await phone.tap('Ada starts');
      await phone.expectFits();
    },
  });
  await expect(page.getByText(/^Round 1 · Ada deals/)).toBeVisible();
  await type(page, 7, 6);
  await expect(page.getByText(/^Round 2 · Cleo deals/)).toBeVisible();
  await phone.tap('Menu', /^Players/, 'Ben', /^Leaves/, 'Menu', /^Players/, 'Someone joins');
  await page.getByRole('textbox', { name: 'Add a name' }).fill('Eli');
  await page.keyboard.press('Enter');
  await phone.tap('Dev');
  await expect(phone.control('Undo: Eli joined team 1')).toBeVisible();
  await phone.tap('3', 'Enter', '1', '0', 'Enter');
  await expect(totals(page)).toHaveText(['Round', 'Team 1 Ada and Eli 10', 'Team 2 Cleo and Dev 16']);
  await expect(totals(page).last()).toHaveAccessibleName(/^1st.*Team 2/);
  await phone.expectAccessible();
  await phone.tap('Finish');
  await expect(heading(page, 'Cleo and Dev win')).toBeVisible();
  await expect(places(page)).toHaveText([/^1st Cleo and Dev\s+16 points/, /^2nd Ada, Ben and Eli\s+10 points/]);

  await phone.tap('Home');
  expect(await phone.countTaps(() => phone.tap(/^Any other game/, 'Start', 'Finish', /^Team 1 Ada and Ben/))).toBe(4);
  await expect(heading(page, 'Ada and Ben win')).toBeVisible();
  const [first, second] = await storedResults(phone);
  expect([first.kind, second.kind]).toEqual(['teams', 'teams']);
  expect(first.seats.map(({ team, score, place, winner }) => [team, score, place, winner])).toEqual([
    [0, 10, 2, false],
    [1, 16, 1, true],
    [0, 10, 2, false],
    [1, 16, 1, true],
    [0, 10, 2, false],
  ]);

  // Ada and Ben won the later match, so theirs are the two best ratings, and even teams part them.
  await phone.tap('Home', /^Any other game/, /^Teams/, 'Even by rating');
  await expect(page.getByText(/^Team 1, rated/)).toBeVisible();
  await expect(team(page, 1).filter({ hasText: /Ada|Ben/ })).toHaveCount(1);
  await phone.tap('At random');
  await expect(team(page, 2)).toHaveCount(2);
});

test('a lost co-operative game is a loss, and the next win takes three taps', async ({ phone, page }) => {
  await phone.startMatch('sheet', {
    players: ['Ada', 'Ben', 'Cleo'],
    async beforeStart() {
      await title(page).fill('pand');
      await phone.tap('Pandemic');
      await expect(phone.control('How it is won together against the game')).toBeVisible();
    },
  });
  await phone.expectAccessible();
  await phone.tap('We lost');
  await expect(heading(page, 'You all lose')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Who played' }).getByRole('listitem')).toHaveText([/Ada/, /Ben/, /Cleo/]);
  await expect(page.locator('.confetti')).toHaveCount(0);
  await phone.expectAccessible();

  await phone.tap('Home');
  expect(await phone.countTaps(() => phone.tap(/^Any other game/, 'Start', 'We won'))).toBe(3);
  await expect(heading(page, 'You all win')).toBeVisible();
  const results = await storedResults(phone);
  expect(results.map(({ kind, seats }) => [kind, ...seats.map(({ winner, place }) => place ?? winner)])).toEqual([
    ['cooperative', false, false, false],
    ['cooperative', true, true, true],
  ]);
});

test('categories take sums and are remembered, and a tie is broken at the finish', async ({ phone, page }) => {
  await phone.startMatch('sheet', {
    players: ['Ada', 'Ben'],
    async houseRules() {
      await phone.tap('A category');
      await page.getByRole('textbox', { name: /^Categories/ }).fill('Sheep\n Fields, sheep\n\nBonus');
    },
    beforeStart: () => title(page).fill('Hill Farm'),
  });
  await expect(page.getByRole('rowheader')).toHaveText(['Sheep', 'Fields', 'Bonus']);
  await phone.tap('1', '0', 'Plus', '1', '5', 'Minus');
  await phone.reload();
  await phone.tap('5');
  await expect(page.getByRole('status', { name: 'Score' })).toHaveText('10+15−5');
  await expect(page.getByText('Makes 20')).toBeVisible();
  await phone.tap('Enter');
  await type(page, 12, 4, '3+3', 0, 1);
  await phone.tap('Ben, Bonus: 1', 'Plus', '5', 'Enter');
  await expect(phone.control('Undo: Ben, Bonus: 1 changed to 6')).toBeVisible();
  await phone.expectAccessible();

  await phone.tap('Finish');
  await expect(heading(page, 'Ada and Ben share the win')).toBeVisible();
  await phone.tap('Break the tie', 'Ben');
  await expect(places(page)).toHaveText([/^1st Ben Won the tie-break\s+24 points/, /^2nd Ada\s+24 points/]);
  expect(await storedResults(phone)).toMatchObject([
    {
      categories: ['Sheep', 'Fields', 'Bonus'],
      seats: [
        { categoryScores: [20, 4, 0], winner: false },
        { categoryScores: [12, 6, 6], winner: true },
      ],
    },
  ]);

  await phone.tap('Home', /^Any other game/);
  await title(page).fill('Darts');
  await expect(houseRules(page)).toContainText('Darts · highest wins · no target');
  await title(page).fill('hill  FARM');
  await expect(houseRules(page)).toContainText('3 categories');
});

test('a title is won as before, and title and direction are corrected during a match and after it', async ({
  phone,
  page,
}) => {
  await phone.open('#/new/sheet');
  // Darts is known only from a result, and the phone's Hearts is not the one that is suggested.
  const older = [
    result('2024-03-01', 'Darts', 'guest* 3, guest 9'),
    result('2024-03-01', 'Hearts', 'guest 3, guest* 9', { lowestWins: false }),
  ];
  await putRows(phone, { results: older });
  await phone.reload();
  await title(page).fill(' DARTS');
  await expect(houseRules(page)).toContainText('DARTS · lowest wins');
  await title(page).fill('');
  await title(page).pressSequentially('Scrummy');
  await expect(houseRules(page)).toContainText('Scrummy · lowest wins');
  await title(page).pressSequentially(' dice');
  await expect(houseRules(page)).toContainText('Scrummy dice · highest wins');
  await title(page).fill('hearts');
  await expect(houseRules(page)).toContainText('hearts · highest wins');
  await phone.tap('Back');

  await phone.startMatch('sheet', { players: ['Ada', 'Ben'], beforeStart: () => title(page).fill('Glof') });
  await phone.tap('4', 'Enter', '9', 'Menu', /^Title and scoring/);
  await title(page).fill('Golf');
  await phone.expectAccessible();
  await phone.expectFits();
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Golf');
  await phone.tap('Enter', 'Finish');
  await expect(heading(page, 'Ben wins')).toBeVisible();
  await phone.tap('Menu', /^Title and scoring/, 'Lowest wins', 'Done');
  await expect(heading(page, 'Ada wins')).toBeVisible();
  await phone.tap(/^Undo: Changed to: Golf · lowest wins/);
  await expect(heading(page, 'Ben wins')).toBeVisible();
  await phone.tap(/^Redo/);
  expect((await storedResults(phone)).at(-1)).toMatchObject({ title: 'Golf', lowestWins: true });
  await phone.tap('Rematch');
  await expect(page.getByText(/^Round 1 · .* lowest wins/)).toBeVisible();
});
