import { ask, expectCards, expectHeading, expectTurn, tile } from './any-match';
import { expect, test } from './fixtures';
import { places } from './room';

const FLAT = 'Lay flat on the table';
const SPEECHES = [/turn to defend$/, 'Go to the vote'];

/** The edge of the phone from which something reads upright. */
const sideOf = (locator) => locator.evaluate((element) => element.closest('.turned').dataset.side);

/** Text that is drawn for each end of the table. */
async function expectAtBothEnds(page, text) {
  const copies = page.locator('.both-ends').getByText(text, { exact: true });
  await expect(copies).toHaveCount(2);
  expect([await sideOf(copies.first()), await sideOf(copies.last())]).toEqual(['near', 'far']);
}

test('a whole match flat on the table, within its taps', async ({ phone, page }) => {
  await phone.startMatch('scruples', { houseRules: () => phone.tap('3 cards') });
  await phone.tap(FLAT);
  await phone.expectAccessible();
  expect(await phone.countTaps(() => ask(phone, 'Cleo', 'Guessed right'))).toBe(2);
  await expect(tile(page, 'Ben')).toHaveAttribute('aria-current', 'true');
  expect(await sideOf(page.getByRole('heading', { name: 'Ben asks' }))).toBe('left');

  const challenge = async () => {
    await phone.tap('Challenge Cleo’s answer');
    await phone.expectAccessible();
    await phone.tap(/^Dev/);
    await expectAtBothEnds(page, 'Dev accuses');
    await phone.expectAccessible();
    await phone.tap(...SPEECHES);
    await phone.expectAccessible();
    await phone.tap('3');
    await expectAtBothEnds(page, 'Dev hands one dilemma card to Cleo.');
    await phone.expectAccessible();
    await phone.tap('Done');
  };
  expect(await phone.countTaps(challenge)).toBe(6);
  await expectCards(page, 'Cleo', 4);

  await phone.tap(tile(page, 'Ada'));
  await phone.reload();
  await phone.tap('Guessed right', /^Undo: Ben asked Ada/);
  await expectCards(page, 'Ben', 3);
  await ask(phone, 'Ada', 'Pleaded the Fifth');
  await ask(phone, 'Dev');
  await phone.tap(/^Challenge/, /^Ben/, ...SPEECHES, 'Secret ballot');
  for (const side of ['near', 'left', 'far', 'right']) {
    expect(await sideOf(phone.control('Told the truth'))).toBe(side);
    if (side === 'left') await phone.expectAccessible();
    await phone.tap('Told the truth');
  }
  await phone.tap('Reveal on three', 'Done');
  await expectCards(page, 'Dev', 1);

  await phone.tap('Catch up', tile(page, 'Dev'), 'Dev’s turn', tile(page, 'Ben'), 'One card more for Ben');
  await phone.expectAccessible();
  await phone.tap('Done');
  await expectCards(page, 'Ben', 5);
  await ask(phone, 'Ada', 'Guessed right');
  await expectHeading(page, 'Dev wins');
});

test('a whole match of challenges only, with no tap for a question and no invented score', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.tap('Menu', /^Challenges only/);
  await phone.expectAccessible();
  expect(await phone.countTaps(() => phone.tap('Challenge!', 'Dev', 'Cleo', ...SPEECHES, '3'))).toBe(6);
  await expect(page.getByRole('main').getByText('Dev hands one dilemma card to Cleo.', { exact: true })).toBeVisible();
  await phone.tap(/^Undo/, '1');
  await expectHeading(page, 'Cleo wins the vote');

  await phone.tap('Ben', '4');
  await phone.reload();
  await phone.expectAccessible();
  await phone.tap('Finish the match');
  await expect(places(phone)).toHaveText([
    /1st\s+Ben\s+no cards left/,
    /2nd\s+Cleo\s+4 cards left/,
    /3rd\s+Ada\s+No score/,
    /3rd\s+Dev\s+No score/,
  ]);
  const whoWon = page.getByRole('group', { name: 'Who won?' });
  await phone.tap('Menu', /^Log/, 'Correct: Ben won the match', whoWon.getByRole('button', { name: 'Ada' }));
  await phone.tap('Save', 'Close');
  await expect(places(phone)).toHaveText([/1st\s+Ada\s+no cards/, /2nd\s+Cleo/, /3rd\s+Ben\s+No score/, /3rd\s+Dev/]);

  await phone.tap('Home', 'History', 'Scruples');
  await expect(page.getByText(/^In 1 match only challenges were followed/)).toBeVisible();
  await expect(page.getByText('Best liar Cleo won 1 of 1 challenge as defendant')).toBeVisible();
  await expect(page.getByText('Pleading the Fifth')).toBeHidden();
});

test('challenges only, flat: back to every turn by catching up, and on to a winner', async ({ phone, page }) => {
  await phone.startMatch('scruples', { houseRules: () => phone.tap('4') });
  await phone.tap(FLAT, 'Menu', /^Challenges only/);
  expect(await phone.countTaps(() => phone.tap('Challenge!', 'Dev', 'Cleo', ...SPEECHES, '3'))).toBe(6);
  await expectAtBothEnds(page, 'Dev hands one dilemma card to Cleo.');
  await phone.expectAccessible();

  await phone.tap('Menu', /^Challenges only/, tile(page, 'Cleo'), 'One card more for Cleo', 'Cleo’s turn');
  await phone.tap('One lap on', 'Done');
  await expectTurn(page, 'Cleo');
  await expectCards(page, 'Cleo', 6);
  await expect(page.getByText('Lap 2 of 4')).toBeVisible();

  await phone.tap('Menu', /^Challenges only/);
  const finish = async () => {
    await phone.tap('Ben');
    await phone.expectAccessible();
    await phone.tap('Finish the match');
  };
  expect(await phone.countTaps(finish)).toBe(2);
  await expect(phone.control('Rematch')).toBeVisible();
  await expectHeading(page, 'Ben wins');
});
