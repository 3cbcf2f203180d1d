import { expect, fillRoom, test } from './room';
import { addPoints, findButton, keys, receiver, useLighterWay } from './scrummy-steps';

test.describe.configure({ timeout: 300_000 });

const NAMES = ['Ada', 'Ben', 'Wolfeschlegelsteinhausen', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana'];

async function start(phone, count, { players = NAMES, ...rest } = {}) {
  await phone.startMatch('scrummy', { players: players.slice(0, count), ...rest });
  return (name) => phone.expectMatchScreenFits('scrummy', count, name);
}

/** On a roll of 12, which has been entered, asks to lay an invented meld in front of the long name. */
async function invent(phone, fits) {
  await phone.tap('Meld', ...keys(12, 3, 19), 'Invent a pattern');
  await phone.page.getByLabel('What is the pattern?').fill('the day that my grandmother was born');
  await fits?.('inventing');
  await phone.tap(receiver('Wolfe'));
}

for (const count of [4, 6]) {
  test(`held, for ${count}`, async ({ phone }) => {
    const fits = await start(phone, count);
    await fits('first turn');
    await phone.tap('Meld');
    await fits('real roll');
    await phone.tap('12');
    await fits('empty meld');
    await phone.tap(...keys(11, 12, 13));
    await fits('suggestion');
    await phone.tap('Take out 12', ...keys(7, 5, 3, 2, 17, 19), 'Change the player or the roll', '2', 'Done');
    await fits('longest meld');
    await phone.tap(receiver('Ben'), 'Meld', ...keys(13, 14, 15), receiver('Ben'));
    await fits('two melds');
    await phone.tap(
      'Meld',
      ...keys(12, 12, 12),
      receiver('Ben'),
      'Meld',
      ...keys(9, 10, 11),
      receiver('Ben'),
      /^Ben’s 9 10 11/,
    );
    await fits('lay-off');
    await phone.tap('Other cards', '8');
    await fits('other cards');
    await phone.tap('Lay off', /more melds? of Ben’s/);
    await fits('all melds');
    await phone.tap('Close');
    await invent(phone, fits);
    await fits('judges');
    await phone.tap('Secret ballot', 'Convinced');
    await fits('ballot');
    for (let voted = 1; voted < count - 2; voted++) await phone.tap('Convinced');
    await fits('votes in');
    await phone.tap('Reveal on three');
    await expect(phone.control(/^Wolfe.*12 3 19/)).toBeVisible();
    await fits('verdict');
    await phone.tap(/^Wolfe.*12 3 19/, '4');
    await fits('inserting');
    await phone.tap('Back', /^Wolfe[^’]*, /, ...'170');
    await fits('points');
    await phone.tap('Add points');
    await fits('last turn');
  });

  test(`flat, for ${count}`, async ({ phone }) => {
    const fits = await start(phone, count, { houseRules: () => phone.tap('A real d20') });
    await phone.tap('Lay flat on the table');
    // Ada sits at an end, and Ben at a side.
    for (const [facing, roll, cards] of [
      ['end', 3, [3, 5, 7]],
      ['side', 4, [4, 6, 8]],
    ]) {
      await fits(`${facing} turn`);
      await phone.tap('Meld');
      await fits(`${facing} roll`);
      await phone.tap(...keys(roll, roll - 1, roll, roll + 1));
      await fits(`${facing} suggestion`);
      await phone.tap('Delete', 'Delete', 'Delete', ...keys(...cards));
      await fits(`${facing} meld`);
      await phone.tap(receiver('Dev'), 'Lay off');
      await fits(`${facing} lay-off`);
      await phone.tap(new RegExp(`^Dev’s ${cards.join(' ')}`), '20');
      await fits(`${facing} other cards`);
      await phone.tap('Back', facing === 'end' ? /^Ada, / : /^Ben, /, '5');
      await fits(`${facing} points`);
      await phone.tap('Back');
      if (facing === 'end') await phone.tap('Next: Ben');
    }
    await invent(phone);
    await fits('flat judges');
    await phone.tap('Secret ballot');
    for (let voted = 0; voted < count - 2; voted++) await phone.tap('Convinced');
    await fits('flat votes in');
    await phone.tap('Reveal on three');
    await expect(phone.control('Carry on')).toBeVisible();
    await fits('flat verdict');
    await phone.tap('Carry on');
    await fits('side after verdict');
    await addPoints(phone, 'Wolfe', 170);
    await fits('side last turn');
  });

  test(`die and scores only, for ${count}`, async ({ phone }) => {
    const fits = await start(phone, count);
    await useLighterWay(phone);
    for (const way of ['lighter', 'lighter flat']) {
      await phone.tap('Roll the die');
      await fits(way);
      await phone.tap('Check a meld', ...keys(18, 19, 20));
      await fits(`${way} check`);
      await phone.tap(receiver('Wolfe'), /^Ben, /, ...'100');
      await fits(`${way} points`);
      await phone.tap('Add points');
      if (way === 'lighter') await phone.tap('Lay flat on the table');
    }
    await fits('lighter flat end');
    await phone.tap('Hold the phone');
    await fits('lighter end');
  });

  test(`digital, for ${count}`, async ({ phone, page }) => {
    await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
    const players = [NAMES[0], NAMES[2], ...Array(4).fill('Casual bot')];
    const fits = await start(phone, count, {
      players,
      digital: true,
      houseRules: () => phone.tap('Loose', 'Every turn', /^Target/, ...'999', 'Done'),
    });
    const hand = page.getByRole('group', { name: 'Your hand' }).getByRole('button');
    await fits('cover');
    await phone.tap('Show my cards');
    await fits('draw');
    await phone.tap(/^Draw from the stock/);
    await fits('eight cards');
    await phone.tap(hand.nth(0), hand.nth(1), hand.nth(6), hand.nth(7));
    await fits('raised');
    await phone.tap('Invent a pattern');
    await page.getByLabel('What is the pattern?').fill('my birthday');
    await fits('digital inventing');
    await phone.tap(page.getByRole('button', { name: /→/ }).last());
    await expect(phone.control('Accepted')).toBeVisible();
    await fits('digital judge');
    await phone.tap('Accepted', 'Show my cards');
    for (let turn = 0; turn < 4 || (await findButton(page).count()) === 0; turn++) {
      await phone.tap(hand.first(), /^Discard \d/, 'Show my cards', /^Draw from the stock/);
    }
    await fits('many melds');
    await phone.tap('Find');
    await fits('hinted');
  });
}

for (const count of [3, 8]) {
  test(`the main screens, for ${count}`, async ({ phone }) => {
    const fits = await start(phone, count);
    await fits('first turn');
    await phone.tap('Meld', '12', ...keys(11, 12, 13));
    await fits('suggestion');
    await phone.tap('Back');
    await invent(phone);
    await fits('judges');
    await phone.tap('Lay flat on the table');
    await fits('flat judges');
    await phone.tap('Accepted', 'Carry on');
    await fits('end turn');
    await phone.tap('Meld', ...keys(13, 14, 15));
    await fits('end meld');
    await phone.tap('Back', 'Hold the phone', 'Back');
    await start(phone, count, { digital: true });
    await phone.tap('Show my cards', /^Draw from the stock/);
    await fits('eight cards');
  });
}

test('a guest’s phone, for 4', async ({ phone: host, newPhone }) => {
  await start(host, 4);
  const [ben] = await fillRoom(host, newPhone, ['Ben']);
  await ben.page.setViewportSize({ width: 390, height: 664 });
  const fits = async (name, shown) => {
    await expect(ben.page.getByRole('main')).toContainText(shown);
    await ben.expectMatchScreenFits('scrummy', 4, `guest ${name}`);
  };
  await host.tap('Meld', '12', ...keys(13, 14, 15), receiver('Ben'));
  await fits('turn', 'laid 13 14 15');
  await invent(host);
  await fits('vote', 'grandmother');
  await host.tap('Accepted');
  await useLighterWay(host);
  await host.tap('Roll the die');
  await fits('lighter', 'The die came up');
});

test('a guest’s phone with a digital deck, for 4', async ({ phone: host, newPhone }) => {
  await start(host, 4, { digital: true });
  const [ada, ben] = await fillRoom(host, newPhone, ['Ada', 'Ben']);
  await ada.tap(/^Draw from the stock/);
  for (const [guest, name] of [
    [ada, 'guest playing'],
    [ben, 'guest waiting'],
  ]) {
    await expect(guest.page.getByRole('group', { name: 'Your hand' }).getByRole('button')).toHaveCount(
      guest === ada ? 8 : 7,
    );
    await guest.expectMatchScreenFits('scrummy', 4, name);
  }
});
