import { expect, test } from './fixtures';
import { dealFrom } from './scream-deal';

const shot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/bots-${name}.png` });

test('a character is chosen by its style, is skipped through, remarks on play, and keeps a record', async ({
  phone,
  page,
}) => {
  // Bots move only when they are skipped.
  await page.clock.install();
  await phone.open();
  await phone.startMatch('scream', {
    digital: true,
    seenCardsShown: true,
    players: ['Ada', null],
    async beforeStart() {
      await phone.tap(/^Player 2$/);
      await expect(page.getByRole('group', { name: 'Bots' }).getByRole('button')).toHaveCount(6);
      await phone.expectAccessible();
      await phone.control(/^Sable/).scrollIntoViewIfNeeded();
      await shot(page, 'list');
      await phone.tap(/^Juniper The doubter/);
    },
  });
  await dealFrom(
    phone,
    [
      [1, 2, 3, 4, 5, 6],
      [13, 12, 11, 10, 9, 8],
    ],
    [1, 2, 2, 3, 3, 4, 4],
  );
  await phone.tap('Ready');
  await expect(phone.control('Draw')).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await phone.tap(
    'Draw',
    ...['2nd', '3rd', '4th', '5th', '6th'].map((card) => new RegExp(`^Ada’s ${card}`)),
    'Exchange 5 cards',
  );
  await shot(page, 'waiting');
  await phone.tap('Skip the bots’ turns');
  await expect(page.getByText(/^Juniper: “(I knew it|Just as I thought)/)).toBeVisible();
  await shot(page, 'remark');
  await page.clock.resume();
  await phone.expectMatchScreenFits('scream', 2, 'remark');

  await phone.tap('Menu');
  await expect(phone.control(/^Ask me every time/)).not.toBeChecked();
  await phone.tap(/^End early/, 'Home', page.locator('a[href="#/new/scream"]'), 'Add a bot');
  await expect(page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveText([/Ada/, /Juniper/, /Moss/]);
});
