import { DILEMMAS } from '../../src/games/scruples/dilemmas';
import { expect, expectSameResult, fillRoom, heading, places, roomBar, test, vote } from './room';
import { expectShowFits } from './television';

const hand = ({ page }) => page.getByRole('list', { name: 'Your dilemmas' });
const secondsLeft = async ({ page }) => Number.parseInt(await page.getByRole('timer').getAttribute('aria-label'), 10);

function ask(host, name, outcome) {
  const tile = host.page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name });
  return host.tap(tile, outcome);
}

test('beside real cards on plain http: calls, clocks, secret votes, reloads, the result and a rematch', async ({
  phone: host,
  newPhone,
  baseURL,
}) => {
  await host.open(baseURL.replace('localhost', 'table.test'));
  await host.startMatch('scruples', { houseRules: () => host.tap('3 cards') });
  const guests = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Cleo']);
  const [ada, ben, cleo] = guests;
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(ada.page.getByText('Your turn', { exact: true })).toBeVisible();
  await ben.page.clock.setSystemTime(Date.now() - 7 * 60_000);
  await ben.reload();
  await ben.page.evaluate(() => {
    navigator.vibrate = () => (document.title = 'Buzzed');
  });
  await ben.tap('Menu', 'Close');

  await ask(host, 'Dev', 'Guessed right');
  await expect(ben.page).toHaveTitle('Buzzed');
  await cleo.tap('I challenge!');
  await expect(ben.page.getByRole('button', { name: 'I challenge!' })).toBeHidden();
  await ada.tap('Let it stand');
  await expect(heading(ben, 'Cleo has the floor')).toBeVisible();
  await expect.poll(async () => (await secondsLeft(ben)) - (await secondsLeft(host))).toBe(0);
  await expect.poll(() => secondsLeft(ben)).toBeLessThan(30);

  await expect(ben.control('I have finished')).toHaveCount(0);
  await cleo.tap('I have finished');
  await host.tap('Go to the vote');
  await expect(heading(host, 'Dev votes')).toBeVisible();
  await ada.tap('Lied');
  await expect(host.page.getByRole('img', { name: '1 of 4 has voted' })).toBeVisible();
  await host.reload();
  await Promise.all([vote(ben, 'no'), vote(cleo, 'no'), vote(host, 'yes')]);
  await host.tap('Reveal on three');
  await expect(heading(ada, 'Cleo wins the vote')).toBeVisible();
  await host.tap('Done');

  await ask(host, 'Ada', 'Guessed wrong');
  await ask(host, 'Ada', 'Guessed right');
  await ask(host, 'Ada', 'Guessed wrong');
  await ask(host, 'Ben', 'Guessed wrong');
  await ask(host, 'Ada', 'Guessed wrong');
  await ask(host, 'Ada', 'Guessed right');
  await expect(places(host).first()).toHaveText(/1st\s+Cleo/);
  await expectSameResult(host, guests);

  await cleo.tap('Keep in my history');
  await expect(cleo.page.getByText('This address keeps a history of its own')).toBeVisible();
  await cleo.tap('Kept in your history');
  await expect(cleo.page.getByRole('main')).toContainText('Cleo');

  await host.tap('Rematch');
  await expect(ada.page.getByRole('list', { name: 'Cards left' })).toBeVisible();
  await expect(roomBar(host)).toContainText('3 phones');
});

test('with a digital deck: each phone is a hand, and no dilemma in it reaches another', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scruples', { digital: true, houseRules: () => host.tap('3 cards') });
  const guests = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Cleo', 'Just watch']);
  const [ada, ben, cleo, watcher] = guests;

  const heardBy = ({ heard }) => {
    const all = heard.join().replaceAll('\\', '');
    expect(DILEMMAS.filter(({ text }) => all.includes(text))).toEqual([]);
    return DILEMMAS.filter(({ id }) => all.includes(`"${id}"`)).map(({ id }) => id);
  };
  const known = guests.map(heardBy);
  expect(known.map((cards) => cards.length)).toEqual([3, 3, 3, 0]);
  expect(new Set(known.flat()).size).toBe(9);
  await expect(hand(host)).toBeHidden();

  await host.tap(roomBar(host).getByRole('button'), /^Show Dev’s cards on this phone/, 'Done');
  await expect(hand(host).getByRole('listitem')).toHaveCount(3);

  async function turn(asker, name, answerer, matching) {
    const wanted = (await asker.page.getByRole('heading', { name: /^You need a/ }).textContent()).split(' ').at(-1);
    await asker.tap(hand(asker).getByRole('button').first(), new RegExp(`^${name}`));
    const reply = matching ? wanted : wanted === 'Yes' ? 'No' : 'Yes';
    await answerer.tap(reply, ...(reply === 'Depends' ? ['That’s my answer'] : []));
  }

  await turn(ada, 'Ben', ben, true);
  // Ben asks next, but it is his own answer that can be challenged.
  await expect(ada.control('Nobody challenges')).toBeVisible();
  await expect(ben.page.getByText('Did Ben tell Ada the truth?')).toBeVisible();
  await expect(ben.control('Nobody challenges')).toHaveCount(0);
  await expectShowFits(watcher, 'scruples-digital-answer');
  await ada.tap('I challenge!', 'Ben’s turn to defend');
  await expect(heading(watcher, 'Ben defends')).toBeVisible();
  await expectShowFits(watcher, 'scruples-digital-clock');
  await ben.tap('Go to the vote');
  await Promise.all([ada, ben, cleo, host].map((voter) => vote(voter, 'no')));
  await host.tap('Reveal on three');
  await expect(heading(watcher, 'Ada wins the vote')).toBeVisible();
  await ada.tap('Ada picks a card', hand(ada).getByRole('button').first(), 'Hand it to Ben');

  await turn(ben, 'Dev', host, false);
  await expect(cleo.control('Nobody challenges')).toBeVisible();
  await expect(host.control('Nobody challenges')).toHaveCount(0);
  await cleo.tap('Nobody challenges');
  await cleo.page.reload();
  await turn(cleo, 'Ben', ben, false);
  await host.tap('Nobody challenges');
  await turn(host, 'Ben', ben, false);
  await ada.tap('Nobody challenges');
  await turn(ada, 'Cleo', cleo, true);
  await Promise.all([host, ada, ben, cleo].map((phone) => phone.tap('See the result')));
  await expect(places(host).first()).toHaveText(/1st\s+Ada/);
  await expectSameResult(host, guests);
  // Five were read out; the card that Ada handed over was not.
  expect(heardBy(watcher)).toHaveLength(5);
});
