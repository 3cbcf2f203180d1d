import { expect, expectSameResult, fillRoom, heading, places, test, vote } from './room';
import { expectShowFits } from './television';

const main = ({ page }) => page.getByRole('main');
const text = (phone, words) => main(phone).getByText(words, { exact: true });
const tile = ({ page }, name) => page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name });

async function expectUsable(guest, game, players, name) {
  await guest.expectMatchScreenFits(game, players, `guest ${name}`);
  await guest.expectAccessible();
}

test('Scrummy: guests roll, meld, lay off and pass, and the table phone says who entered what', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scrummy', { players: ['Ada', 'Ben', 'Cleo', 'Dev'] });
  const [ada, ben, television] = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Just watch']);
  await expect(ada.control('Meld')).toBeDisabled();
  await ada.tap('Roll the die');
  await expect(main(host)).toContainText(/Ada.?’s phone: .?Ada.? rolled/);
  await expect(ada.control('Enter a real roll')).toHaveCount(0);
  await expect(ben.control('Meld')).toHaveCount(0);

  // What is half typed outlasts a step from the table phone, and a reload.
  await ada.tap('Meld', '4', '5');
  await host.tap('Enter a real roll', '7');
  await expect(ada.page.getByRole('img', { name: 'The die shows 7' })).toBeVisible();
  await ada.page.reload();
  await ada.tap('19', /^Ben \d/);
  await expect(ada.page.getByRole('dialog', { name: 'The rules say no' })).toContainText('make no pattern');
  await ada.tap('OK', 'Delete', '6');
  await expectUsable(ada, 'scrummy', 4, 'meld');
  await ada.tap(/^Ben \d/, /^Ben’s 4 5 6/);
  await expectUsable(ada, 'scrummy', 4, 'lay-off');
  await ada.tap('Lay off 7');
  await expect(host.control('Ben, 22 points')).toBeVisible();
  await expect(heading(television, 'Ben takes 7 points')).toBeVisible();
  await expectShowFits(television, 'scrummy-laid');

  await host.tap(/^Undo/);
  await expect(text(ada, 'The table phone undid what you entered')).toBeVisible();
  await ada.tap('Next: Ben rolls');
  await expect(text(ben, 'Your turn')).toBeVisible();
  await expectUsable(ben, 'scrummy', 4, 'turn');
  await ben.tap('Meld', '12', '3', '19', 'Invent a pattern');
  await ben.page.getByLabel('What is the pattern?').fill('my birthday');
  await ben.tap(/^Cleo \d/);
  await vote(ada, 'yes');
  await expect(television.page.getByRole('img', { name: '1 of 2 has voted' })).toBeVisible();
  await expectShowFits(television, 'scrummy-judges');
  await vote(host, 'yes');
  await host.tap('Reveal on three');
  await expect(host.control('Cleo, 34 points')).toBeVisible();
  await host.tap('Menu', /^Log/);
  await expect(host.page.getByRole('dialog').getByText('Entered on Ben’s phone')).toHaveCount(1);

  await host.tap('Close', 'Menu', /^Die and scores only/);
  await ada.tap('Add my points', '2', '0', '0');
  await ben.tap('Roll the die');
  await expect(main(host)).toContainText('The die came up');
  await expectUsable(ben, 'scrummy', 4, 'scores only');
  await ada.tap('Add points');
  await host.tap('Finish the match');
  await expectSameResult(host, [ada, ben, television]);
  await expectShowFits(television, 'scrummy-win');
  await television.expectAccessible();
});

test('Scruples: the asker enters their question, and a vote shows as waiting and as undone', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scruples');
  const [ada, ben, television] = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Just watch']);
  await host.tap(tile(host, 'Dev'));
  await ada.tap(tile(ada, 'Ben'), 'Pleaded the Fifth');
  await expect(text(ada, 'Tap who you ask instead.')).toBeVisible();
  await ada.tap(tile(ada, 'Ben'), 'Guessed right');
  await expect(ada.page.getByRole('dialog', { name: 'The rules say no' })).toContainText('Ben');
  await ada.tap('OK', tile(ada, 'Cleo'), 'Guessed right');
  await expect(tile(host, 'Ada')).toHaveAccessibleName(/4 cards/);
  await expect(host.control('Guessed right')).toBeDisabled();
  await ben.tap(tile(ben, 'Dev'));
  await expectUsable(ben, 'scruples', 4, 'question');
  await expectShowFits(television, 'scruples-turn');

  await ada.tap('I challenge!');
  await expect(television.page.getByRole('timer')).toBeVisible();
  await expectShowFits(television, 'scruples-clock');
  await television.expectAccessible();
  await host.tap('Cleo’s turn to defend', 'Go to the vote');
  await expect(ben.control('Lied')).toBeVisible();
  await ben.page.context().setOffline(true);
  await ben.page.evaluate(() => dispatchEvent(new Event('offline')));
  await expect(ben.page.getByRole('alert')).toBeVisible();
  await ben.tap('Lied');
  await expect(ben.control('Lied: sending…')).toHaveAttribute('aria-pressed', 'true');
  await expect(ben.control('Told the truth')).toBeDisabled();
  await expect(ben.page.getByRole('alert')).toContainText('Waiting to send: Lied');
  await ben.expectAccessible();
  await ben.page.context().setOffline(false);
  await expect(host.page.getByRole('img', { name: '1 of 4 has voted' })).toBeVisible();

  await host.tap(/^Undo/);
  await expect(text(ada, 'Undone: Ben voted')).toBeVisible();
  await vote(ada, 'no');
  await expect(television.page.getByRole('img', { name: '1 of 4 has voted' })).toBeVisible();
  await expect(text(ben, 'The table phone undid your vote')).toBeVisible();
  await expectShowFits(television, 'scruples-vote');
  await vote(ben, 'no');
  await vote(host, 'yes');
  await vote(host, 'no');
  await host.tap('Reveal on three');
  await expect(heading(television, 'Ada wins the vote')).toBeVisible();
  await expectShowFits(television, 'scruples-chips');
  await host.tap('Done');
  await expect(tile(ben, 'Dev')).toHaveAttribute('aria-pressed', 'true');

  await host.tap('Menu', /^Challenges only/);
  await expect(heading(television, 'Play on')).toBeVisible();
  await expectShowFits(television, 'scruples-lighter');
  await ben.tap('I challenge!', /^Dev/);
  await expect(heading(host, 'Ben has the floor')).toBeVisible();
});

test('Scream!: guests pass and scream, and all count their own cards at once', async ({ phone: host, newPhone }) => {
  await host.startMatch('scream', { houseRules: () => host.tap('1') });
  const [ada, ben, television] = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Just watch']);
  await expectUsable(ada, 'scream', 4, 'turn');
  await television.page.emulateMedia({ reducedMotion: 'reduce' });
  await television.page.evaluate(() => {
    window.motions = [];
    addEventListener('animationstart', ({ animationName }) => window.motions.push(animationName));
  });
  const motions = () => television.page.evaluate(() => window.motions);
  await ada.tap('Next: Ben');
  await expect(heading(television, 'Ben')).toBeVisible();
  await expectShowFits(television, 'scream-turn');
  expect(await motions()).toEqual([]);
  await television.page.emulateMedia({ reducedMotion: 'no-preference' });
  await ben.tap('Scream!');
  await expect.poll(motions).toContain('scream-overlay');
  await television.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(heading(television, 'Ben screamed!')).toBeVisible();
  await expectShowFits(television, 'scream-scream');
  await host.tap('Next: Dev', 'Next: Ada');
  await ada.tap('End round');

  await expect(heading(host, 'Cleo’s cards')).toBeVisible();
  await Promise.all([host.tap('9'), ada.tap('4', '13'), ben.tap('1', '2', 'Send my cards')]);
  await expect(heading(ben, 'You have 3')).toBeVisible();
  await expectUsable(ben, 'scream', 4, 'counted');
  await ada.page.reload();
  await expect(ada.page.getByRole('status', { name: 'Total' })).toHaveText('17');
  await expectUsable(ada, 'scream', 4, 'count');
  await ada.tap('Send my cards');
  await expect(host.page.getByRole('img', { name: 'Entered on their own phone' })).toHaveCount(2);
  await expectShowFits(television, 'scream-count');

  await host.tap(/^Undo/);
  await expect(text(ada, 'The table phone undid what you entered')).toBeVisible();
  await ada.tap('Delete', '12', 'Send my cards');
  await expect(text(ben, 'Ada’s cards add up to 16')).toBeVisible();
  await ben.tap('Change my cards', 'Type a total', '5', 'Send my cards');
  await expect(host.control(/^Ada 4 12/)).toBeVisible();
  await expect(host.control(/^Ben Total of 5/)).toBeVisible();
  await host.tap('8', 'Next: Dev', '7');
  await host.expectMatchScreenFits('scream', 4, 'count with guests');
  await host.tap('Score round');
  await expect(places(host)).toHaveText([/Ben.*0 points/, /Dev.*7 points/, /Ada.*16 points/, /Cleo.*17 points/]);
  await expectSameResult(host, [ada, ben, television]);
});

test('the score sheet: everyone writes their own score at once', async ({ phone: host, newPhone }) => {
  await host.startMatch('sheet', { players: ['Ada', 'Ben', 'Cleo'] });
  const [ada, ben, television] = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Just watch']);
  await expect(host.control('Cleo, round 1: empty')).toHaveAttribute('aria-current', 'true');
  await Promise.all([host.tap('3'), ada.tap('1'), ben.tap('2', '0', 'Enter')]);
  await expect(text(ada, 'Your turn')).toBeVisible();
  await expect(ada.control(/^Ben, round 1/)).toHaveCount(0);
  await expectUsable(ada, 'sheet', 3, 'score');
  await ben.tap('Change my score', '2', '5', 'Enter');
  await expect(host.control('Ben, round 1: 25')).toBeVisible();
  await ben.expectMatchScreenFits('sheet', 3, 'guest scored');
  const corner = television.page.getByRole('region', { name: 'Room' });
  await expect(corner.getByRole('img', { name: /^Here: .*Ada.*Ben/ })).toBeVisible();
  await expect(corner).toContainText(/\w{3} \w{3}$/);
  await expectShowFits(television, 'sheet');
  await ada.tap('2', 'Enter');
  await expect(host.control('Ada, round 1: 12')).toBeVisible();
  await host.tap('4', 'Enter', 'Finish');
  await expect(places(host)).toHaveText([/Cleo.*34/, /Ben.*25/, /Ada.*12/]);
  await expectSameResult(host, [ada, ben, television]);
});
