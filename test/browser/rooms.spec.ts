import { launchTableside } from '../server/processes';
import { expect, fillRoom, heading, invitation, places, roomBar, TELEVISION, test, vote } from './room';

const LONG = 'Bartholomew Featherstonehaugh-Cholmondel';

async function openBallot(host) {
  const tile = host.page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name: 'Ben' });
  await host.tap(tile, 'Guessed wrong', /^Challenge/, /^Cleo/, /turn to defend$/, 'Go to the vote');
}

async function expectUsable(phone) {
  await phone.expectFits();
  await phone.expectAccessible();
}

test('one-phone play loads nothing of rooms', async ({ phone, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const loadsRooms = async () => (await Promise.all(scripts)).some((script) => /to-guest|socket\.io/.test(script));
  await phone.startMatch('scruples');
  await phone.tap('Menu', 'Close');
  expect(await loadsRooms()).toBe(false);
  await invitation(phone);
  expect(await loadsRooms()).toBe(true);
});

test('joining by code, and every screen of a room for twelve fits and passes axe', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scruples', { players: [LONG, 'Ben', 'Cleo', ...Array(9).fill(null)] });
  await invitation(host);
  const dialog = host.page.getByRole('dialog');
  await expect(dialog.getByRole('note')).toContainText('Other phones cannot use this code');
  const code = await dialog.getByText(/^\w{3} \w{3}$/).textContent();

  const guest = await newPhone();
  const type = (text) => guest.page.getByRole('textbox', { name: 'Room code' }).fill(text);
  await guest.open();
  await guest.tap('Join a room');
  await type('000 000');
  await expectUsable(guest);
  await guest.tap('Join');
  await expect(heading(guest, 'No room has that code')).toBeVisible();
  await guest.tap('Type a code');
  await type(code.toLowerCase());
  await guest.tap('Join');
  await expect(heading(guest, 'Who are you?')).toBeVisible();
  await expectUsable(guest);
  await guest.tap(LONG);
  await host.tap('Let in');

  const watcher = await newPhone(TELEVISION);
  await watcher.open(guest.page.url());
  await watcher.tap('Just watch');
  await expect(dialog).toContainText('Someone asks to watch');
  await expectUsable(host);
  await host.tap('Close', 'Let in');
  await expect(watcher.page.getByRole('list', { name: 'Cards left' })).toBeVisible();
  await watcher.expectNoScrolling();
  await watcher.expectAccessible();

  await openBallot(host);
  await expect(guest.page.getByRole('group', { name: / votes$/ })).toBeVisible();
  await expectUsable(guest);

  await host.tap(roomBar(host).getByRole('button'), `Remove ${LONG}’s phone`);
  await expect(heading(guest, 'You are out of the room')).toBeVisible();
  await host.tap('Close the room', 'Close the room');
  await expect(heading(watcher, 'The room is closed')).toBeVisible();
  await expect(roomBar(host)).toBeHidden();
});

test('votes outlive a killed relay, and without one the match ends on the table phone', async ({
  phone: host,
  newPhone,
}) => {
  let relay = await launchTableside();
  try {
    await host.open(relay.url);
    await host.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'] });
    const [ada, ben, cleo] = await fillRoom(host, newPhone, ['Ada', 'Ben', 'Cleo']);
    await openBallot(host);
    await vote(ada, 'no');
    await expect(host.page.getByRole('img', { name: '1 of 3 has voted' })).toBeVisible();

    await relay.stop('SIGKILL');
    await expect(ben.page.getByRole('alert')).toContainText('No connection');
    await vote(ben, 'no');
    await ben.page.goto('about:blank');
    relay = await launchTableside({ port: relay.port });
    await ben.page.goBack();
    await expect(cleo.page.getByRole('img', { name: '2 of 3 have voted' })).toBeVisible();

    await relay.stop('SIGKILL');
    await expect(roomBar(host)).toContainText('Cleo’s phone is away');
    await host.tap('Play here');
    await vote(host, 'yes');
    await host.tap('Reveal on three');
    await expect(host.page.getByRole('img', { name: 'Ada and Ben' })).toBeVisible();
    await host.tap('Done', 'Menu', /^End early/);
    await expect(places(host)).toHaveText([/Cleo\s+4 cards/, /Ada\s+5 cards/, /Ben\s+6 cards/]);
  } finally {
    await relay.stop('SIGKILL');
  }
});

test('a phone with another build of the app is told so', async ({ phone: host, newPhone }) => {
  await host.startMatch('scruples');
  const link = await invitation(host);
  const guest = await newPhone();
  await guest.open();
  const build = guest.page.locator('meta[name="build"]');
  await expect(build).toHaveAttribute('content', /^[0-9a-f]{64}$/);
  await build.evaluate((meta) => meta.setAttribute('content', 'another'));
  await guest.page.evaluate((url) => location.assign(url), link);
  await expect(heading(guest, 'Different versions of Tableside')).toBeVisible();
  await guest.page.reload();
  await expect(heading(guest, 'Who are you?')).toBeVisible();
});
