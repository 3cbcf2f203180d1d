import { expect, installableTest, test } from './fixtures';

const PLAYERS = ['Ada', 'Ben', 'Cleo'];

const scores = (page, name) => page.getByRole('table', { name: 'Scores' }).getByRole('row', { name });
const campsite = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

installableTest(
  'a whole match beside real cards, offline, with a reload and a round corrected two rounds later',
  async ({ page, phone }) => {
    await phone.open();
    await phone.goOffline();
    await phone.startMatch('scream', { players: PLAYERS });
    await expect(page.getByRole('status').filter({ hasText: 'Cleo deals' })).toContainText(
      'Take one set of 1 to 13 out',
    );
    await phone.expectNoScrolling();

    expect(await phone.countTaps(() => phone.tap('Next: Ben'))).toBe(1);
    await phone.tap('Scream!', 'Ben');
    await expect(page.getByText('One last turn for Cleo and Ada.')).toBeVisible();
    await phone.tap('Next: Ada');
    const taps = await phone.countTaps(async () => {
      await phone.tap('End round', '3', '4', 'Next: Ben', '4', '9');
      await phone.reload();
      await phone.tap('Next: Cleo', '9', '9', '2');
      await expect(campsite(page, 'Ben')).toContainText('23 Screamed, but Ada is lower: 13 + 10');
      await expect(campsite(page, 'Ada')).toContainText('Starts round 2');
      await phone.expectAccessible();
      await phone.expectNoScrolling();
      await phone.tap('Score round');
    });
    expect(taps).toBeLessThanOrEqual(7 + PLAYERS.length + 1);

    // This table taps only the scream and the round's end, and types its totals.
    await phone.tap('Scream!', 'Cleo', 'End round', 'Type a total', '5', 'Next: Ben', '1', '2', 'Next: Cleo', '5');
    await expect(campsite(page, 'Cleo')).toContainText('0 Screamed, and 5 is tied for lowest');
    await phone.tap('Score round');
    await expect(page.getByRole('heading', { name: 'Cleo' })).toBeVisible();

    await phone.tap('Correct round 1', campsite(page.getByRole('dialog'), 'Ben'), 'Delete', '1', 'Save');
    await expect(scores(page, 'Ben').getByRole('cell')).toHaveText(['0', '12', '–', '12']);
    await expect(page.getByRole('heading', { name: 'Cleo' })).toBeVisible();
    await phone.expectAccessible();
    await phone.expectFits();

    await phone.tap('Deck ran out', '6', 'Next: Ben', '5', 'Next: Cleo', 'No cards', 'Score round');
    await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
      /1st.*Ben.*0 \+ 12 \+ 5.*17 points/,
      /2nd.*Ada.*18 points/,
      /3rd.*Cleo.*20 points/,
    ]);
  },
);

test('the referee says who may challenge, and who does what', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: PLAYERS });
  await phone.tap('Check exchange', '6', '5');
  await expect(page.getByRole('status').filter({ hasText: 'Not allowed' }).getByRole('link')).toHaveAttribute(
    'href',
    '#/rules/scream/exchanging',
  );
  await phone.tap('Delete', 'Face-down card', 'Face-down card');
  await expect(page.getByRole('group', { name: /Ask in this order/ }).getByRole('button')).toHaveText([/Ben/, /Cleo/]);
  await phone.expectAccessible();
  await phone.expectNoScrolling();
  await phone.tap(/^Cleo/, '6', '9');
  const verdict = page.getByRole('status').getByRole('listitem');
  await expect(verdict).toHaveText([
    /^Cleo may put one of their cards under the discards/,
    /^Ada takes the challenged cards back face up/,
  ]);

  await phone.tap('Next: Ben', 'Action challenged', /^Ada/, 'True');
  await expect(verdict).toHaveText([/^Ada draws a card/, /^Ben may put a card/, /^Ben carries out the action/]);
  expect(await phone.countTaps(() => phone.tap('Undo: Ada challenged, but Ben told the truth'))).toBe(1);
  await expect(verdict).toHaveCount(0);

  await phone.open('#/tools/exchange');
  await phone.tap('Face-down card', 'Face-down card', 'Challenge', '11', '11');
  await expect(verdict.first()).toContainText('The challenger draws a card');
  await phone.open('#/rules/scream');
  await expect(page.getByText('Our own action', { exact: true })).toHaveCount(7);
  await phone.expectAccessible();
});

const dealing = (page) => page.getByRole('status').filter({ hasText: ' deals.' });
const leave = (phone, name) => phone.tap('Menu', /^Players/, new RegExp(`^${name}`), /^Leaves the match/);
const scoreNothing = (phone, players) => phone.tap('Deck ran out', ...Array(players).fill('No cards'), 'Score round');

test('a table that shrinks from four to three is not told to take out a second set', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: [...PLAYERS, 'Dev'] });
  await scoreNothing(phone, 4);
  await leave(phone, 'Dev');
  await expect(scores(page, 'Dev')).toContainText('Left');
  await expect(dealing(page)).not.toContainText('one set');
});

test('when one of five leaves during a round, the next is dealt without one set', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: [...PLAYERS, 'Dev', 'Eli'] });
  await expect(dealing(page)).toContainText('Use the whole deck');
  await phone.tap('Next: Ben');
  await leave(phone, 'Eli');
  await scoreNothing(phone, 4);
  await expect(dealing(page)).toContainText('One set of 1 to 13 stays out of the deck');
});

test('the cards typed so far outlast someone joining during the count', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'] });
  await phone.tap('Deck ran out', '3', '4', 'Next: Ben', '9');
  await phone.tap('Menu', /^Players/, 'Someone joins', 'Unnamed', /^Ben/);
  await expect(page.getByRole('main')).toContainText('Player 3 joined');
  await expect(campsite(page, 'Player 3')).toContainText('Missed this round');
  await phone.tap('Score round');
  await expect(scores(page, 'Ada').getByRole('cell')).toHaveText(['7', '–', '–', '7']);
  await expect(scores(page, 'Player 3').getByRole('cell').last()).toHaveText('9');
});

test('undoing a round’s score brings its cards back, ready to be put right', async ({ phone }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'] });
  await phone.tap('Deck ran out', '3', '4', 'Next: Ben', '9', 'Score round', /^Undo/, 'Delete', '5', 'Score round');
  await expect(await phone.control('Undo: Round 1: Ada 8 and Ben 9')).toBeVisible();
});

test('a digit typed over a total replaces it, in the count and in a correction', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'] });
  await phone.tap(
    'Deck ran out',
    'Type a total',
    '4',
    'Next: Ben',
    '1',
    '2',
    campsite(page, 'Ada'),
    '9',
    'Score round',
  );
  await expect(scores(page, 'Ada').getByRole('cell').last()).toHaveText('9');
  await phone.tap('Correct round 1', '8', 'Save');
  await expect(scores(page, 'Ada').getByRole('cell').last()).toHaveText('8');
});

test('the cards typed so far outlast a leaver, and Undo and Redo', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: [...PLAYERS, 'Dev'] });
  await phone.tap('Deck ran out', '3', '4', 'Next: Ben', '9', 'Next: Cleo', /^Undo/, /^Redo/);
  await leave(phone, 'Cleo');
  await phone.tap('5', 'Score round', /^Undo/);
  await leave(phone, 'Dev');
  await phone.tap('Score round');
  await expect(phone.control('Undo: Round 1: Ada 7 and Ben 9')).toBeVisible();
  await expect(scores(page, 'Cleo')).toContainText('Left');
});

test('someone who comes back sits down to their own record', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: PLAYERS });
  await phone.tap('Deck ran out', '3', 'Next: Ben', '4', 'Next: Cleo', '5', 'Score round');
  await leave(phone, 'Cleo');
  await phone.tap(
    'Deck ran out',
    '1',
    'Next: Ben',
    '9',
    'Score round',
    'Menu',
    /^Players/,
    'Someone joins',
    'Cleo comes back',
  );
  await expect(scores(page, 'Cleo').getByRole('cell')).toHaveText(['5', /9 for a missed round/, '–', '14']);
});

test('the ruling on three turns without a draw is marked as ours', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: PLAYERS });
  await phone.tap('Next: Ben');
  await expect(page.getByText(/three turns each/)).toHaveText(/^Our ruling /);
});
