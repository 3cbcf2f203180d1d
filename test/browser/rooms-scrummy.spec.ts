import { expect, expectSameResult, fillRoom, places, play, test, vote, whoShows } from './room';
import { findButton } from './scrummy-steps';
import { expectShowFits } from './television';

const PLAYERS = ['Ada', 'Ben', 'Cleo'];

const hand = ({ page }) => page.getByRole('group', { name: 'Your hand' }).getByRole('button');

test('Scrummy on three phones beside real cards, and then in the same room with a digital deck', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scrummy', { players: ['Dev', ...PLAYERS] });
  const [television, ...guests] = await fillRoom(host, newPhone, ['Just watch', ...PLAYERS]);
  const [ada, ben, cleo] = guests;
  await host.tap('Roll for Dev', 'Enter a real roll', '12', 'Meld', '12', '3', '19');
  await host.tap('Invent a pattern');
  await host.page.getByLabel('What is the pattern?').fill('my birthday');
  await host.tap(/^Ada \d/);
  await expect(ben.page.getByRole('main')).toContainText('my birthday');
  await expect(ada.page.getByRole('group', { name: / votes$/ })).toBeHidden();
  await Promise.all([vote(ben, 'yes'), vote(cleo, 'yes')]);
  await host.tap('Reveal on three', /^Ada, 34 points/, '1', '7', '0', 'Add points', 'Finish the match');
  await expect(places(host).last()).toHaveText(/Ada.*204/);
  await expectSameResult(host, guests);

  await host.tap('Home');
  await host.startMatch('scrummy', {
    players: PLAYERS,
    digital: true,
    houseRules: () => host.tap('90 cards', 'Loose', 'Every turn', /^Target/, '2', '0', 'Done'),
  });
  const next = (page) =>
    page.getByRole('button', { name: /^(Draw from the stock|Keep in my history)/, disabled: false });
  await expect(places(ada)).toHaveCount(0);
  await expect(places(ben)).toHaveCount(0);
  await expect(places(cleo)).toHaveCount(0);
  await expect(next(ada.page)).toBeVisible();
  await expect(ada.page.getByText('Your turn', { exact: true })).toBeVisible();
  await ada.expectMatchScreenFits('scrummy', 3, 'guest draw');
  await expect(television.page.getByText('Top discard')).toBeVisible();
  await expectShowFits(television, 'scrummy-digital');
  for (;;) {
    const mover = await whoShows(guests, next);
    if (await places(mover).count()) break;
    await play(mover, next(mover.page));
    await expect(hand(host)).toHaveCount(0);
    const find = findButton(mover.page);
    const lay = mover.page.getByRole('button', { name: /^Lay (it in front|off on)/ });
    while (await find.count()) await play(mover, find, lay.first());
    if (await mover.page.getByRole('heading', { name: /^(Your move|Lay off or discard)$/ }).count()) {
      await play(mover, hand(mover).first(), /^Discard \d/);
    }
  }
  await expectSameResult(host, guests);
});
