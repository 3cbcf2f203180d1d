import { expect, test } from './fixtures';
import { dealFrom } from './scream-deal';

const SECRET = /\d+, face down/;

const cards = (page, name) => page.getByRole('img', { name }).or(page.getByRole('button', { name }));
const oneRound = (phone) => () => phone.tap('1');

/** Takes the plainest way through whatever is asked, until someone has won. It draws, so the deck runs down. */
async function playOn(page, phone) {
  const plainest = /^(Show my cards|Ready|Draw|Discard it|Let it stand|Nobody challenges|See the result|Rematch)$/;
  for (;;) {
    const button = page.getByRole('button', { name: plainest });
    await expect(button).toBeVisible({ timeout: 60_000 });
    if (await page.getByRole('list', { name: 'Places' }).isVisible()) return;
    await phone.tap(button);
  }
}

test('two people pass the phone, and a covered screen holds no secret', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true, houseRules: oneRound(phone) });
  const expectCovered = async (name, faces) => {
    await expect(page.getByRole('region', { name: 'Cover' })).toContainText(name);
    await expect(cards(page, SECRET)).toHaveCount(0);
    // Nor is a value in the page unannounced: only the face-up cards have one.
    await expect(page.locator('[data-card]').filter({ hasText: /\d/ })).toHaveCount(faces);
  };
  await expectCovered('Ada', 3);
  await phone.tap('Show my cards');
  await expect(cards(page, /^Ada’s .*\d+, face down/)).toHaveCount(5);
  await expect(cards(page, SECRET)).toHaveCount(5);
  await phone.tap('Ready');
  await expectCovered('Ben', 3);
  await phone.tap('Show my cards', 'Ready', 'Draw', 'Show my cards');
  const drawn = await cards(page, SECRET).getAttribute('aria-label');
  await phone.expectAccessible();
  await phone.reload();
  await expectCovered('Ada', 3);
  await phone.tap('Show my cards');
  await expect(cards(page, drawn)).toBeVisible();

  await phone.tap(/^Ada’s 1st/, /^Ada’s 2nd/, 'Exchange 2 cards');
  await expect(page.getByRole('heading', { name: /^Ada claims that 2 cards/ })).toBeVisible();
  await expect(cards(page, SECRET)).toHaveCount(0);
  expect(await phone.countTaps(() => phone.tap('Nobody challenges'))).toBe(1);
  await expect(cards(page, /^Ada’s/)).toHaveCount(5);
});

test('one person plays a whole match against bots, with no cover and a reload', async ({ page, phone }) => {
  await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
  const players = ['Ada', 'Casual bot', 'Expert bot', 'Casual bot'];
  await phone.startMatch('scream', { players, digital: true, houseRules: oneRound(phone) });
  await expect(cards(page, SECRET)).toHaveCount(5);
  await phone.tap('Ready', 'Draw');
  await phone.expectNoScrolling();
  await phone.expectFits();
  await phone.reload();
  await expect(page.getByRole('heading', { name: /^Ada holds an? \d+$/ })).toBeVisible();
  await playOn(page, phone);
  const places = await page.getByRole('list', { name: 'Places' }).getByRole('listitem').allTextContents();
  const points = places.map((text) => Number(/(\d+) points?$/.exec(text)[1]));
  expect(points).toHaveLength(4);
  expect(points).toEqual(points.toSorted((one, other) => one - other));
});

test('a card picked by one player is not left lifted for the next, and Undo names the smallest move', async ({
  page,
  phone,
}) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true });
  await phone.tap('Show my cards', /^Ada’s 2nd/);
  await expect(page.locator('[data-raised="true"]')).toHaveCount(1);
  await phone.tap('Ready');
  await expect(page.locator('[data-raised="true"]')).toHaveCount(0);
  await phone.tap('Show my cards', 'Ready', 'Draw', 'Show my cards', /^Ada’s 1st/);
  await expect(await phone.control('Undo: Ada picked a card')).toBeVisible();
});

test('a bot takes over a seat, plays it, and hands it back', async ({ page, phone }) => {
  await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true });
  await phone.tap('Menu', /^Players/, /^Ada/, /^A bot takes over/, 'Show my cards', 'Ready');
  const bensTurn = page.getByRole('heading', { name: 'Ben’s turn' });
  const claim = phone.control('Let it stand');
  await expect(async () => {
    if (await claim.isVisible()) await phone.tap(claim);
    expect(await bensTurn.isVisible()).toBe(true);
  }).toPass();
  await phone.tap('Menu', /^Players/, /^Ada/, 'A person takes over', 'Draw', 'Show my cards', 'Discard it');
  await expect(page.getByRole('heading', { name: 'Ada’s turn' })).toBeVisible();
});

test('whoever borrows the phone for a look never sees the cards of the one who held it', async ({ page, phone }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true });
  const adasSecrets = cards(page, /^Ada’s .*\d+, face down/);
  await phone.tap('Show my cards');
  await expect(adasSecrets).toHaveCount(5);
  await phone.tap('Menu', 'Look at your cards');
  await expect(page.locator('[data-side="peeked"]')).toHaveCount(0);
  await phone.tap('Ben', /^Ben’s 1st/, /^Ben’s 2nd/);
  await expect(await phone.control('Undo: Ben rearranged their cards')).toBeVisible();
  await expect(adasSecrets).toHaveCount(0);
  await expect(cards(page, /^Ben’s .*\d+, face down/)).toHaveCount(5);
  await phone.tap('Ready');
  await expect(page.getByRole('region', { name: 'Cover' })).toContainText('Ada');
  await expect(cards(page, SECRET)).toHaveCount(0);
});

test('a second look needs the table’s consent, and a look is offered only while there is one', async ({
  page,
  phone,
}) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true });
  await dealFrom(
    phone,
    [
      [1, 2, 3, 4, 5, 6],
      [7, 8, 9, 10, 11, 12],
    ],
    [5, 1, 1],
  );
  const expectConsent = async () => {
    await phone.tap(/^Undo/);
    await expect(page.getByRole('dialog', { name: 'Does the table agree?' })).toBeVisible();
    await phone.tap('Cancel');
  };
  await phone.tap('Show my cards', 'Ready');
  await expectConsent();
  await phone.tap('Show my cards', 'Ready', 'Menu');
  await expect(phone.control('Chart')).toBeVisible();
  await expect(phone.control('Look at your cards')).toHaveCount(0);
  await phone.tap('Close', 'Draw', 'Show my cards', 'Use its action', /^Ben’s 2nd/, 'View it');
  await expect(cards(page, 'Ben’s 2nd card: 8, face down')).toBeVisible();
  await phone.tap('Got it');
  await expectConsent();
});
