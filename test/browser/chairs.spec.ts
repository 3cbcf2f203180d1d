import { expect, fillRoom, roomBar, test } from './room';

const FOUR = { Ada: 'near', Ben: 'left', Cleo: 'far', Dev: 'right' };

/** Which side each name is on, in the order in which keyboards and screen readers meet them. */
const sides = (page) =>
  page
    .locator('.ring-chairs > li')
    .evaluateAll((chairs) => chairs.map((chair) => [chair.querySelector('bdi').textContent, chair.dataset.side]));

const expectSides = (page, wanted) => expect.poll(() => sides(page)).toEqual(Object.entries(wanted));

async function dragByTouch(phone, name, to) {
  const { page } = phone;
  const box = await page.getByRole('button', { name: new RegExp(`^${name}`) }).boundingBox();
  const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await phone.skipDoubleTapGuard();
  await touch('touchStart', from);
  for (const share of [0.1, 0.4, 0.7, 1])
    await touch('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  await touch('touchEnd');
}

test('one tap lays a match flat, with hints once; the phone remembers it and the turned chairs', async ({
  phone,
  page,
}) => {
  await phone.startMatch('scruples');
  await expect(page.getByText('Phone flat on the table?')).toBeVisible();
  await phone.tap('Lay flat on the table');
  await expectSides(page, FOUR);
  await expect(page.getByText('Names in the wrong places?')).toBeVisible();
  await phone.tap('Menu', /^Who sits where/, 'Turn everyone clockwise');
  await phone.expectAccessible();
  await phone.tap('Done');
  const turned = { Ada: 'left', Ben: 'far', Cleo: 'right', Dev: 'near' };
  await expectSides(page, turned);
  await expect(page.getByText('Names in the wrong places?')).toBeHidden();
  await phone.reload();
  await expectSides(page, turned);
  await phone.tap('Menu', /^End early/, 'Rematch');
  await expectSides(page, turned);
  await phone.tap('Hold the phone');
  await expect(phone.control('Lay flat on the table')).toBeVisible();
  await expect(page.getByText('Phone flat on the table?')).toBeHidden();
});

test('dragging a name changes the order of play, also for the next match, and Undo puts it back', async ({
  phone,
  page,
}) => {
  await phone.startMatch('scruples');
  await phone.tap('Lay flat on the table', 'Menu', /^Who sits where/);
  await dragByTouch(phone, 'Ben', { x: 370, y: 150 });
  const dragged = { Ada: 'near', Cleo: 'far', Ben: 'right', Dev: 'right' };
  await expectSides(page, dragged);
  await phone.tap('Done', 'Undo: The order of play is now Ada, Cleo, Ben and Dev');
  await expectSides(page, FOUR);
  await expect(page.locator('.latest-step')).toContainText('Undone: The order of play');
  await phone.tap(/^Redo/);
  await expectSides(page, dragged);
  await phone.tap('Menu', /^Abandon/, 'Home', page.locator('a[href="#/new/scruples"]'), 'Start');
  await expectSides(page, dragged);
});

test('a name is moved without dragging, and a joiner moves nobody to another side', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.tap('Lay flat on the table', 'Menu', /^Players/, 'Someone joins');
  await page.keyboard.type('Eli');
  await phone.tap('Add', 'Ada');
  await expectSides(page, { Ada: 'near', Eli: 'left', Ben: 'left', Cleo: 'far', Dev: 'right' });
  await phone.tap('Menu', /^Who sits where/, /^Eli/, 'Bottom', 'Done');
  await expectSides(page, { Ada: 'near', Eli: 'near', Ben: 'left', Cleo: 'far', Dev: 'right' });
});

test('on its side, the phone has most chairs along its long edges, and its result still fits', async ({
  phone,
  page,
}) => {
  await phone.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'] });
  await phone.tap('Lay flat on the table');
  await page.setViewportSize({ width: 750, height: 340 });
  await expectSides(page, { Ada: 'near', Ben: 'near', Cleo: 'left', Dev: 'far', Eli: 'far', Fay: 'right' });
  await phone.tap('Menu', /^End early/);
  for (const row of await page.locator('.result-places li').all()) await expect(row).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.result-places li')).toHaveCount(12);
});

test('a refusal faces the player whose turn it is, and the result reads from both ends', async ({ phone, page }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli'] });
  await phone.tap('Menu', /^Players/, 'Ben', 'Give them the turn', 'Lay flat on the table');
  await phone.tap('Menu', /^Players/, 'Someone joins', 'Unnamed', 'Ada');
  await expect(page.getByRole('dialog', { name: 'The rules say no' }).locator('.turned')).toHaveAttribute(
    'data-side',
    'left',
  );
  await phone.expectMatchScreenFits('scream', 5, 'refusal');
  await phone.tap('OK', 'Menu', /^End early/);
  await expect(page.locator('.turned[data-side="far"] .result-places li')).toHaveCount(5);
  await expect(page.getByRole('list', { name: 'Places' })).toHaveCount(1);
});

test('while flat, the room’s bar shows only when someone must act', async ({ phone, newPhone }) => {
  await phone.startMatch('scruples');
  const [guest] = await fillRoom(phone, newPhone, ['Ben']);
  await phone.tap('Lay flat on the table');
  await expect(roomBar(phone)).toBeHidden();
  await guest.tap('Menu', 'Cleo');
  await expect(guest.page.locator('.latest-step')).toContainText('Waiting for the table phone');
  await expect(phone.control('Let in')).toBeVisible();
  await phone.expectMatchScreenFits('scruples', 4, 'room bar');
});
