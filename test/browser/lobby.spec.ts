import { copiedLink, SHARP, sayWhoIAm, startGroup } from './groups';
import {
  addByHand,
  askToJoin,
  chooseGame,
  expect,
  expectInLobby,
  expectSameResult,
  fillRoom,
  heading,
  joinLobby,
  openLobby,
  peopleHere,
  places,
  roomBar,
  TELEVISION,
  test,
  vote,
} from './room';

const cardsLeft = ({ page }, name) => page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name });
const results = ({ page }) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');

async function expectUsable(phone) {
  await phone.expectFits();
  await phone.expectAccessible();
}

/** Closes the app, and launches it on Home. */
async function relaunch(phone) {
  await phone.saved();
  const home = new URL('/', phone.page.url()).href;
  await phone.page.goto('about:blank');
  await phone.open(home);
}

test('a lobby plays two different games in a row, with guests entering their own turns, one on plain http', async ({
  phone: host,
  newPhone,
}) => {
  const [ben, cleo, television] = [await newPhone(), await newPhone(), await newPhone(TELEVISION)];
  await host.open();
  const link = await openLobby(host);
  expect(host.taps).toBe(1);
  await addByHand(host, 'Ada', 'Add yourself');
  const hostTaps = await host.countTaps(() => joinLobby(host, ben, link, 'Ben'));
  expect([ben.taps, hostTaps]).toEqual([1, 1]);
  await addByHand(host, 'Dev');
  await askToJoin(cleo, link.replace('localhost', 'table.test'), 'Cleo');
  expect(await cleo.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(host.page.getByText('Cleo is new here')).toBeVisible();
  await expectUsable(host);
  await host.tap('Let in', /^Cleo/, 'Sit earlier');
  await host.tap('Close');
  await expect(peopleHere(ben)).toHaveText(['Ada table phone', 'Ben this phone', 'Cleo own phone', 'Dev no phone']);

  await chooseGame(host, 'Scream!', {
    beforeStart: () => host.tap(/^House rules/, '1', 'Done'),
  });
  await cleo.tap('Menu', 'Rules');
  await expect(cleo.control('Menu')).toHaveCount(0);
  await host.tap('Next: Ben');
  await ben.tap('Scream!');
  await expect(cleo.page.getByRole('status').getByText('Your turn')).toBeVisible();
  await expect(roomBar(host)).toContainText('2 phones');
  await cleo.tap('Back', 'Next: Dev');
  await host.tap('Next: Ada', 'End round');
  await Promise.all([ben.tap('1', '2', 'Send my cards'), cleo.tap('4', '13', 'Send my cards')]);
  await expect(host.page.getByRole('img', { name: 'Entered on their own phone' })).toHaveCount(2);
  await host.tap('9', /^Next: /, '7', 'Score round');
  await expect(places(host).first()).toContainText('Ben');
  await expectSameResult(host, [ben, cleo]);

  await host.tap('Next game');
  await expect(results(ben)).toHaveText([/^Scream! · Ben won/]);
  await expectUsable(ben);
  await television.open(link);
  await television.tap('Just watch');
  await host.tap('Let in');
  await expect(television.page.getByRole('link', { name: 'QR code to join' })).toHaveAttribute('href', link);
  await expect(peopleHere(television)).toHaveCount(4);
  await expect(results(television)).toHaveCount(1);
  await television.expectNoScrolling();
  await expectUsable(television);
  await host.tap(/^Tonight/);
  await expect(heading(host, 'Ben leads')).toBeVisible();

  await Promise.all([relaunch(host), relaunch(ben)]);
  await expect(ben.control('Back to room')).toBeVisible();
  await host.tap('Room is open');
  await expect(peopleHere(host)).toHaveText(['Ada this phone', 'Ben own phone', 'Cleo own phone', 'Dev no phone']);
  await ben.tap('Back to room');

  await chooseGame(host, 'Scruples');
  await host.tap(cardsLeft(host, 'Dev'), 'Guessed wrong');
  await ben.tap(cardsLeft(ben, 'Ada'), 'Guessed wrong');
  await cleo.tap(cardsLeft(cleo, 'Ben'), 'Guessed right');
  await expect(cardsLeft(host, 'Cleo')).toHaveAccessibleName(/4 cards/);
  await cleo.tap('Menu', /^Tonight/, 'Keep Scream! in my history');
  await expect(results(cleo)).toHaveText([/Kept$/]);
  await host.tap('Menu', /^End early/, 'Next game');
  await expect(results(television)).toHaveText([/^Scruples · Cleo won/, /^Scream! · Ben won/]);

  // Next week.
  await host.tap('Menu', 'Close the room', 'Close the room');
  await expect(heading(ben, 'The room is closed')).toBeVisible();
  await expect(host.control('Open a room')).toBeVisible();
  const nextLink = await openLobby(host);
  expect(nextLink).not.toBe(link);
  await ben.open(nextLink);
  await expectInLobby(ben, 'Ben');
  await expect(peopleHere(host)).toHaveText(['Ada this phone', 'Ben own phone']);
});

test('in a match: a late arrival, a request for another’s seat, absent voters, and an older match', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scrummy', { players: ['Fay', 'Gus'] });
  await host.tap('Back');
  await host.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  const [ada, ben] = await fillRoom(host, newPhone, ['Ada', 'Ben']);
  await ben.tap('Menu', 'Cleo');
  await expect(roomBar(host)).toContainText('Ben’s phone asks for Cleo’s seat');
  await host.tap(/^Ben’s phone asks/);
  await expect(host.control(/^Let in 1 phone/)).toHaveCount(0);
  await host.tap('Do not let in', 'Done');

  const eli = await newPhone();
  await askToJoin(eli, ada.page.url(), 'ben');
  await expect(eli.page.getByRole('alert')).toContainText('Ben already has a phone here');
  await eli.page.getByRole('textbox', { name: 'Your name' }).fill('Eli');
  await eli.tap('Join');
  await expect(roomBar(host)).toContainText('Eli is new here');
  await host.tap('Let in');
  await host.tap('Give Eli a seat', 'Done');
  await expect(cardsLeft(host, 'Eli')).toBeVisible();

  await host.tap(cardsLeft(host, 'Ben'), 'Guessed wrong', /^Challenge/, /^Cleo/, /turn to defend$/, 'Go to the vote');
  await vote(eli, 'no');
  await Promise.all([ada, ben].map(({ page }) => page.goto('about:blank')));
  await expect(roomBar(host)).toContainText('The phones of Ada and Ben are away');
  await host.tap('Play here');
  await expect(roomBar(host)).toContainText('1 phone');

  await host.tap('Menu', /^End early/, 'Home', /Resume$/);
  await expect(roomBar(host)).toContainText('Your room is not in this match');
  await expect(results(eli)).toHaveCount(1);
  await host.tap('Back', 'Room is open', /^Eli/, /^Remove from the room/);
  await expect(heading(eli, 'You are out of the room')).toBeVisible();
});

test('a member is in with no tap on either phone, and the lobby says what their phone brought', async ({
  phone: host,
  newPhone,
}) => {
  const ben = await newPhone({ permissions: SHARP.permissions });
  await ben.page.clock.setSystemTime(new Date('2026-01-09T20:00'));
  await ben.startMatch('scruples', { players: ['Ben', 'Cleo', 'Dev'] });
  await ben.tap('Menu', /^End early/);
  await ben.saved();
  await ben.page.goto('about:blank');
  for (const { page } of [host, ben]) await page.clock.setSystemTime(new Date('2026-01-16T20:00'));
  await startGroup(ben, 'Friday Club', 'Ben');
  await host.open(await copiedLink(ben));
  await sayWhoIAm(host, { typed: 'Ada' });
  await host.tap('Join the group');
  await expect(heading(host, 'Friday Club')).toBeVisible();
  await host.open();

  const link = await openLobby(host);
  const taps = [host.taps, ben.taps];
  await ben.open(link);
  await expectInLobby(ben, 'Ben');
  expect([host.taps, ben.taps]).toEqual(taps);
  await expect(host.page.getByText('Ben’s phone brought 1 night that this one had missed.')).toBeVisible();

  for (const name of ['Bartholomew Featherstonehaugh-Cholmondel', 'Eli', 'Fay', 'Gus']) await addByHand(host, name);
  await host.page.getByText('brought 1 night that').scrollIntoViewIfNeeded();
  await host.expectFits();
  await chooseGame(host, 'Scream!', {
    beforeStart: () => expect(host.page.getByRole('group', { name: /Who sits out/ })).toContainText('Gus Sits out'),
  });
  await host.tap('Menu', /^End early/);
  await expect(ben.control('Kept in your history')).toBeVisible();
  await host.tap('Next game');
  await expect(peopleHere(host)).toHaveCount(6);
  await expect(host.page.getByText('Tonight’s results are on 2 of the group’s 2 phones.')).toBeVisible();
});

test('with no relay, or on loopback, the lobby says what is possible; the app can be shared', async ({
  phone: host,
  page,
  baseURL,
}) => {
  await page.route('**/relay.json', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await host.open('#/room');
  await expect(page.getByRole('alert')).toContainText('Rooms need a relay');
  const night = host.control(/^Send tonight as a link/);
  await expect(night).toHaveAttribute('href', /^#\/groups\/send\/\d{4}-\d\d-\d\d$/);
  await expectUsable(host);
  await host.tap(/^Share this app/);
  await expect(page.getByRole('img', { name: 'QR code of this app’s address' })).toBeVisible();
  await expect(page.getByText(baseURL, { exact: true })).toBeVisible();
  await expectUsable(host);

  await page.unroute('**/relay.json');
  await host.tap('Back');
  await expect(page.getByRole('note')).toContainText('Other phones cannot use this code');
  await expect(night).toBeVisible();
});

test('a night ends from a flat phone: the room closes after the ceremony, and a guest keeps it all in a tap', async ({
  phone: host,
  page,
  newPhone,
}) => {
  const ben = await newPhone();
  await joinLobby(host, ben, await openLobby(host, 'Ada'), 'Ben');
  await addByHand(host, 'Cleo');
  for (const flat of [false, true]) {
    await chooseGame(host, 'Scruples');
    if (flat) await host.tap('Lay flat on the table');
    await host.tap(cardsLeft(host, 'Cleo'), 'Guessed right', 'Menu', /^End early/, 'Next game');
  }
  await host.tap('Menu', /^Tonight/, 'End the night', /^(Skip|Who won the night\?)$/, 'Send to the group', 'Back');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Good night');
  await host.tap('Done', 'Cancel');
  await expect(peopleHere(host)).toHaveCount(3);
  await host.tap(/^Tonight/, 'See the awards', /^(Skip|Who won the night\?)$/, 'Done', 'Close the room');
  await expect(host.control('Open a room')).toBeVisible();

  await expect(heading(ben, 'The room is closed')).toBeVisible();
  await expect(ben.page.getByRole('heading', { name: /Ada won the night/ })).toBeVisible();
  await ben.tap('Keep tonight’s results');
  await expect(results(ben)).toHaveText([/Kept$/, /Kept$/]);
  await ben.tap('Home');
  await expect(ben.control(/^Tonight: 2 matches/)).toBeVisible();

  await startGroup(host, 'Fridays', 'Ada');
  await page.context().grantPermissions(SHARP.permissions);
  await ben.open(await copiedLink(host));
  await expect(ben.page.getByLabel('Which one is you?').locator(':checked')).toHaveText('Ben');
});
