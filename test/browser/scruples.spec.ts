import { ask, tile } from './any-match';
import { expect, installableTest, test } from './fixtures';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function expectHands(page, cards) {
  for (const [name, count] of Object.entries(cards)) {
    await expect(tile(page, name)).toHaveAccessibleName(new RegExp(`, ${count} cards?,`));
  }
}

installableTest(
  'a whole match offline, through reloads and a sleeping phone, within its taps',
  async ({ phone, page }) => {
    await page.clock.install();
    await phone.open();
    await phone.goOffline();
    await phone.startMatch('scruples', { houseRules: () => phone.tap('3 cards') });

    expect(await phone.countTaps(() => ask(phone, 'Cleo', 'Guessed right'))).toBe(2);
    const challenge = async () => {
      await phone.tap('Challenge Cleo’s answer', /^Dev/, 'Cleo’s turn to defend', 'Go to the vote', '3');
      await expect(
        page.getByRole('main').getByText('Dev hands one dilemma card to Cleo.', { exact: true }),
      ).toBeVisible();
      await phone.tap('Done');
    };
    expect(await phone.countTaps(challenge)).toBe(6);
    await expectHands(page, { Ada: 2, Ben: 3, Cleo: 4, Dev: 2 });

    await ask(phone, 'Ada', 'Pleaded the Fifth');
    await phone.tap(tile(page, 'Dev'));
    await phone.reload();
    await phone.tap('Guessed wrong', /^Challenge/, /^Ben/);

    const clock = page.getByRole('timer');
    await page.clock.fastForward(10_000);
    await phone.tap('Pause');
    const paused = await clock.getAttribute('aria-label');
    expect(Number.parseInt(paused, 10)).toBeLessThanOrEqual(20);
    await page.clock.fastForward(60_000);
    await phone.reload();
    await expect(clock).toHaveAccessibleName(paused);
    await phone.tap('Resume');
    await phone.reload();
    await expect(heading(page, 'Ben has the floor')).toBeVisible();
    await page.clock.fastForward(20_000);
    await expect(clock).toHaveAccessibleName('Time is up');

    await phone.tap('Dev’s turn to defend', 'Go to the vote', 'Secret ballot', 'Told the truth', 'Lied');
    await phone.reload();
    await expect(heading(page, 'Pass the phone to Cleo')).toBeVisible();
    await phone.tap('Cleo is away', 'Told the truth', 'Reveal on three');
    await page.clock.runFor(3000);
    await expect(heading(page, 'Dev wins the vote')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Ada and Dev' })).toBeVisible();
    await phone.tap('Done');
    await expectHands(page, { Ada: 2, Ben: 4, Cleo: 4, Dev: 1 });

    await ask(phone, 'Ben', 'Guessed right');
    await ask(phone, 'Ada', 'Guessed right');
    await expect(heading(page, 'Dev wins')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
      /1st\s+Dev\s+no cards left/,
      /2nd\s+Ada\s+2 cards left/,
      /3rd\s+Cleo\s+3 cards left/,
      /4th\s+Ben\s+4 cards left/,
    ]);
    await phone.tap('See the chart');
    await expect(page.getByRole('slider', { name: 'Cards left' })).toHaveAttribute(
      'aria-valuetext',
      'Turn 4: Ada 2, Ben 4, Cleo 3, Dev 0',
    );

    await phone.tap('Close', 'Home', 'History', 'Scruples');
    await expect(page.getByText('Best liar Dev won 1 of 1 challenge as defendant')).toBeVisible();
    await expect(page.getByText('No comment Ada pleaded the Fifth in 1 of 1 match')).toBeVisible();
  },
);

test('a table catches up, overrules the app and corrects an earlier answer', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed wrong');
  await phone.tap(
    'Catch up',
    'One card fewer for Cleo',
    'One card fewer for Cleo',
    'Ada’s Fifth card: held',
    'Dev’s turn',
  );
  await phone.reload();
  await phone.expectAccessible();
  await phone.tap('Done');
  await expect(heading(page, 'Dev asks')).toBeVisible();

  await ask(phone, 'Ada', 'Pleaded the Fifth');
  await expect(page.getByRole('dialog')).toContainText('Ada has already pleaded the Fifth');
  await expect(page.getByRole('link', { name: 'Read the rule' })).toHaveAttribute('href', '#/rules/scruples/fifth');
  await phone.tap('Allow it anyway');
  await ask(phone, 'Ben', 'Guessed right');

  await phone.tap('Menu', /^Log/, 'Correct: Ada asked Ben and guessed wrong', 'Guessed right', 'Save', 'Close');
  await expectHands(page, { Ada: 4, Ben: 5, Cleo: 3, Dev: 4 });
  await expect(heading(page, 'Ada asks')).toBeVisible();

  await phone.tap('Catch up', 'Challenge anyone', 'Ben', 'Cleo', 'Cleo’s turn to defend', 'Go to the vote');
  await phone.tap('Anyone away?', /^Ada/, 'Count 3 votes', '1', 'Done');
  await expectHands(page, { Ben: 6, Cleo: 2 });
});

test('twelve players, one with a long name, fit the phone and pass axe', async ({ phone, page }) => {
  const long = 'Bartholomew Featherstonehaugh-Cholmondel';
  await phone.startMatch('scruples', { players: [long, 'Ben', ...Array(10).fill(null)] });
  await ask(phone, 'Ben', 'Guessed right');
  await phone.tap('Dismiss hint', tile(page, long));
  for (const next of [[/^Challenge/, /^Bartholomew/], [/turn to defend$/, 'Go to the vote', '7'], []]) {
    await phone.expectNoScrolling();
    await phone.expectFits();
    await phone.expectAccessible();
    await phone.tap(...next);
  }
});

test('striking out the latest challenge leads to the next question', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Cleo');
  await phone.tap(/^Challenge/, /^Dev/, /turn to defend$/, 'Go to the vote', '3', 'Done');
  await phone.tap('Menu', /^Log/, /^Correct: Dev won 3–1/, /strike it out$/, 'Close');
  await expect(heading(page, 'Ben asks')).toBeVisible();
  await phone.reload();
  await expectHands(page, { Cleo: 5, Dev: 5 });
  await phone.tap(/^Undo: The correction/);
  await expectHands(page, { Cleo: 6, Dev: 4 });
});

test('a secret ballot’s verdict can be corrected, on its screen and in the log', async ({ phone, page }) => {
  const pitchforks = (count) =>
    page.getByRole('group', { name: 'How many pitchforks?' }).getByRole('button', { name: count });
  await phone.startMatch('scruples');
  await ask(phone, 'Cleo');
  await phone.tap(/^Challenge/, /^Dev/, /turn to defend$/, 'Go to the vote', 'Secret ballot');
  await phone.tap('Lied', 'Lied', 'Lied', 'Told the truth', 'Reveal on three');
  await phone.tap('Correct the count', pitchforks('1'), 'Save');
  await expectHands(page, { Cleo: 4, Dev: 6 });
  await phone.tap('Menu', /^Log/, /^Correct: Cleo won 3–1/, pitchforks('2'), 'Save', 'Close');
  await expectHands(page, { Cleo: 5, Dev: 5 });
});

test('a correction made while Catch up is open outlasts Done', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Cleo', 'Pleaded the Fifth');
  await ask(phone, 'Ben', 'Guessed wrong');
  await phone.tap('Catch up', 'One card fewer for Dev', 'Menu', /^Log/);
  await phone.tap('Correct: Ada asked Ben and guessed wrong', 'Guessed right', 'Save');
  await phone.tap('Correct: Cleo pleaded the Fifth', /strike it out$/, 'Close', 'Done');
  await expectHands(page, { Ada: 4, Dev: 4 });
  await expect(tile(page, 'Cleo')).toHaveAccessibleName(/can plead the Fifth/);
});
