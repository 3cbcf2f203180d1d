import { expect, expectSameResult, fillRoom, heading, places, play, test } from './room';
import { expectShowFits } from './television';

const PLAYERS = ['Ada', 'Ben', 'Cleo'];
const PLAINEST = /^(Draw|Discard it|Let it stand|Nobody challenges|See the result)$/;

const cards = ({ page }, name) => page.getByRole('img', { name }).or(page.getByRole('button', { name }));

test('Scream! on three phones with a digital deck, and then in the same room beside real cards', async ({
  phone: host,
  newPhone,
}) => {
  const players = [...PLAYERS, 'Casual bot', 'Casual bot'];
  await host.page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
  await host.startMatch('scream', { players, digital: true, houseRules: () => host.tap('1') });
  const [television, ...guests] = await fillRoom(host, newPhone, ['Just watch', ...PLAYERS]);
  for (const [seat, guest] of guests.entries()) {
    await expect(cards(guest, new RegExp(`^${PLAYERS[seat]}’s .*\\d+, face down`))).toHaveCount(5);
    await expect(cards(guest, /\d+, face down/)).toHaveCount(5);
  }
  await expect(cards(host, /\d+, face down/)).toHaveCount(0);
  await expect(guests[0].page.getByText('Your turn', { exact: true })).toBeVisible();
  await expect(cards(television, /^Ada’s /)).toHaveCount(6);
  await expectShowFits(television, 'scream-digital');
  await television.page.close();
  await guests[0].expectMatchScreenFits('scream', 5, 'guest first-look');
  await host.expectMatchScreenFits('scream', 5, 'table phone with no player');
  await Promise.all(guests.map((guest) => play(guest, 'Ready')));

  while ((await places(host).count()) === 0) {
    for (const guest of guests) await guest.tapIfOffered(PLAINEST);
  }
  await expectSameResult(host, guests);

  await host.tap('Home');
  await host.startMatch('scream', { players: PLAYERS.toReversed() });
  const [ada, , cleo] = guests;
  await expect(cleo.page.getByText('Your turn', { exact: true })).toBeVisible();
  await host.tap('Scream!', 'Ben');
  await expect(ada.page.getByText('One last turn for Ada and Cleo.')).toBeVisible();
  await ada.expectMatchScreenFits('scream', 3, 'guest last-turns');
  await host.tap('Menu', /^Rounds only/);
  await expect(ada.page.getByText('Everyone else gets one last turn.')).toBeVisible();
  await expect(ada.page.getByText('Your turn', { exact: true })).toHaveCount(0);
  await host.tap('Count the cards', '9', 'Next: Ben', '4', 'Next: Ada', '7', 'Score round');
  await expect(heading(ada, 'Ben wins')).toBeVisible();
  await expectSameResult(host, guests);
});
