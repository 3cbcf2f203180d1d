import { expect, test } from './fixtures';
import { holdTimeAt } from './held-time';
import { listenToCalls } from './spoken';

/** The sides from which this text reads upright. */
function sidesOf(page, text) {
  return page
    .getByText(text, { exact: true })
    .evaluateAll((all) => all.flatMap((element) => element.closest('.turned')?.dataset.side ?? []));
}

const expectSides = (page, text, sides) => expect.poll(() => sidesOf(page, text)).toEqual(sides);

/** Checks the screen that is showing flat, and then held. It is left flat. */
async function expectFitsBothWays(phone, players, name) {
  await phone.expectMatchScreenFits('tools', players, `${name}, flat`);
  await phone.tap('Hold the phone');
  await phone.expectMatchScreenFits('tools', players, `${name}, held`);
  await phone.tap('Lay flat on the table');
}

test('the clock reads from both ends, and calls ten seconds and the end', async ({ phone, page }) => {
  const spoken = await listenToCalls(page);
  await holdTimeAt(page, 1e6);
  await phone.open('#/tools/clock');
  await phone.tap('Lay flat on the table', 'Other length', '1', '0');
  await phone.expectMatchScreenFits('tools', 1, 'clock length');
  await phone.tap('Done', '5 min');
  await expectFitsBothWays(phone, 1, 'clock ready');
  await phone.tap('30 s', 'Start');
  await phone.reload();
  await page.clock.setFixedTime(1e6 + 20_000);
  await expectSides(page, '10', ['near', 'far']);
  await expect(page.getByRole('timer')).toHaveAccessibleName('10 seconds left');
  await phone.expectAccessible();
  await phone.tap('Pause');
  await expectFitsBothWays(phone, 1, 'clock paused');
  await phone.tap('Resume');
  await page.clock.setFixedTime(1e6 + 30_000);
  await expectSides(page, 'Time!', ['near', 'far']);
  await expect.poll(spoken).toEqual(['10 seconds', 'Time is up']);
  await phone.expectMatchScreenFits('tools', 1, 'clock over');

  await phone.tap('Stop', 'Other length', '1', '0', 'Done');
  await expectSides(page, '10', ['near', 'far']);
  await phone.tap('Back');
  expect(await spoken()).toHaveLength(2);
});

test('the d20 is one huge button that reads from every side, and a match then lies flat too', async ({
  phone,
  page,
}) => {
  const spoken = await listenToCalls(page);
  await phone.open('#/tools/d20');
  await phone.tap('Lay flat on the table');
  await page.evaluate(() => {
    const words = [19, 8];
    const fair = crypto.getRandomValues;
    crypto.getRandomValues = (array) => (words.length > 0 ? array.fill(words.shift()) : fair.call(crypto, array));
  });
  await phone.tap('Throw the die');
  await phone.expectMatchScreenFits('tools', 1, 'd20 on 20');
  await phone.tap('Throw the die');
  await expectSides(page, '9', ['near', 'left', 'far', 'right']);
  await expect(page.locator('.underlined')).toHaveCount(5);
  expect((await phone.control('Throw the die').boundingBox()).height).toBeGreaterThan(600);
  expect(await spoken()).toEqual(['20', '9']);
  await phone.expectAccessible();
  await expectFitsBothWays(phone, 1, 'd20');

  await phone.open();
  await phone.startMatch('sheet', { players: [null, null] });
  await expect(phone.control('Hold the phone')).toBeVisible();
});

test('a secret ballot faces each voter, and its count and result read from both ends', async ({ phone, page }) => {
  const spoken = await listenToCalls(page);
  await phone.open('#/tools/vote');
  await phone.tap('Lay flat on the table', 'Halo or pitchfork', '4 players');
  await page.getByRole('textbox', { name: 'Add a name' }).fill('Bartholomew Wolfeschlegelstein');
  await page.keyboard.press('Enter');
  await phone.tap('Done');
  await expectFitsBothWays(phone, 4, 'vote');

  await phone.tap('Secret ballot');
  await expectSides(page, 'Pitchfork', ['near']);
  await expectFitsBothWays(phone, 4, 'ballot at an end');
  await phone.expectAccessible();
  await phone.tap('Pitchfork');
  await expectSides(page, 'Player 2 votes', ['left']);
  await phone.expectMatchScreenFits('tools', 4, 'ballot at a side');
  await phone.tap('Menu', 'Cancel the ballot', 'Undo', 'Menu', 'Who sits where?', 'Turn everyone clockwise', 'Done');
  await expectSides(page, 'Player 2 votes', ['far']);
  await phone.tap('Halo', 'Player 3 is away', 'Pitchfork');
  await expectFitsBothWays(phone, 4, 'ballot complete');

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await phone.tap('Reveal on three');
  await expectSides(page, '1', ['near', 'far']);
  await page.clock.resume();
  await expectSides(page, 'Pitchfork wins, 2 to 1', ['near', 'far']);
  expect((await spoken()).slice(-3)).toEqual(['Player 4 votes', 'All votes are in', 'Pitchfork wins, 2 to 1']);
  await phone.expectAccessible();
  await expectFitsBothWays(phone, 4, 'vote result');

  await phone.tap('Count to three');
  await expectSides(page, 'Show your votes!', ['near', 'far']);
});

test('a ballot and the needle fit with twenty players', async ({ phone }) => {
  await phone.open('#/tools/starter');
  await phone.tap(/^4 players/, ...Array(16).fill('One more'), 'Done', 'Spin');
  await phone.expectMatchScreenFits('tools', 20, 'starter');
  await phone.open('#/tools/vote');
  await phone.tap('Lay flat on the table', 'Secret ballot');
  await expectFitsBothWays(phone, 20, 'ballot');
});
