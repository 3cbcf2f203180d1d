import { test as base, expect } from './fixtures';
import { Phone } from './phone';

export { expect };

/** `newPhone` gives another person's phone, with its own storage. It notes every message that reaches it. */
export const test = base.extend({
  newPhone: async ({ browser }, use) => {
    const phones = [];
    await use(async (options = {}) => {
      const page = await (await browser.newContext(options)).newPage();
      const phone = Object.assign(new Phone(page), { heard: [] });
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => phone.heard.push(String(payload))));
      page.on('console', (line) => line.text().includes('Content Security Policy') && phone.faults.push(line.text()));
      phones.push(phone);
      return phone;
    });
    for (const { page } of phones) await page.context().close();
    expect(phones.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export const TELEVISION = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };

export const heading = ({ page }, name) => page.getByRole('heading', { name, exact: true });

export const roomBar = ({ page }) => page.getByRole('region', { name: 'Room' });

export const places = ({ page }) => page.getByRole('list', { name: 'Places' }).getByRole('listitem');

/** Opens the room's dialog on the table phone, and gives what its QR code says. */
export async function invitation(host) {
  await host.tap('Menu', /^Room/);
  return host.page.getByRole('link', { name: 'QR code to join' }).getAttribute('href');
}

/** Each of `choices` is a name or 'Just watch', and gets a phone of its own. */
export async function fillRoom(host, newPhone, choices) {
  const link = await invitation(host);
  const guests = await Promise.all(
    choices.map(async (choice) => {
      const guest = await newPhone(choice === 'Just watch' ? TELEVISION : {});
      await guest.open(link);
      await guest.tap(choice);
      return guest;
    }),
  );
  await host.tap(new RegExp(`^Let in ${choices.length} phone`), 'Done');
  for (const { page } of guests) await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  return guests;
}

export const peopleHere = ({ page }) => page.getByRole('list', { name: 'Who is here' }).getByRole('listitem');

/** From Home, opens a room with no match, and gives what its QR code says. `me` adds the host under that name. */
export async function openLobby(host, me) {
  if (!host.page.url().startsWith('http')) await host.open();
  await host.tap(/^(Open a room|Room is open)$/);
  const link = await host.page.getByRole('link', { name: 'QR code to join' }).getAttribute('href');
  if (me) await addByHand(host, me, 'Add yourself');
  return link;
}

export async function addByHand(host, name, button = 'Someone with no phone') {
  await host.tap(button);
  await host.page.getByRole('textbox', { name: 'Add a name' }).fill(name);
  await host.tap('Done');
  await expect(peopleHere(host).filter({ hasText: name })).toBeVisible();
}

export async function askToJoin(guest, link, name) {
  await guest.open(link);
  await guest.page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await guest.tap('Join');
}

/** Someone new types their name between matches, and the host lets them in. */
export async function joinLobby(host, guest, link, name) {
  await askToJoin(guest, link, name);
  await host.tap('Let in');
  await expectInLobby(guest, name);
}

export function expectInLobby(guest, name) {
  return expect(heading(guest, `You are in, ${name}`)).toBeVisible();
}

/** From the lobby to a running match of those who are here, which the first of them starts. `game` is its name. */
export async function chooseGame(host, game, { digital = false, beforeStart } = {}) {
  const { page } = host;
  await host.tap(/^(Choose a game|Another game)$/, new RegExp(`^${game}`));
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await expect(page.getByRole('list', { name: 'Seats' })).toBeVisible();
  const cards = page.getByRole('radio', { name: digital ? 'Digital deck' : 'Real cards' });
  if ((await cards.count()) > 0) await cards.check();
  await host.tap(page.getByRole('button', { name: / starts$/ }).first());
  await beforeStart?.();
  await host.tap(start);
  await expect(roomBar(host)).toBeVisible();
}

/** Every phone shows the result that the table phone shows. */
export async function expectSameResult(host, guests) {
  await expect(places(host).first()).toBeVisible();
  const result = await places(host).allTextContents();
  for (const guest of guests) await expect(places(guest)).toHaveText(result);
}

export function vote(guest, side) {
  const chips = guest.page.getByRole('group', { name: / votes$/ }).getByRole('button');
  return guest.tap(chips.nth(side === 'yes' ? 0 : 1));
}

/** Waits until one of the phones shows what `find` looks for, and gives that phone. */
export async function whoShows(phones, find) {
  let found = null;
  const look = async () => {
    const counts = await Promise.all(phones.map(({ page }) => find(page).count()));
    found = phones[counts.findIndex(Boolean)];
    return found !== undefined;
  };
  await expect.poll(look, { intervals: [20] }).toBe(true);
  return found;
}

/** Taps, and waits for the view that follows from it. */
export async function play(guest, ...targets) {
  await guest.tap(...targets);
  await expect(guest.page.getByText('Sending…')).toBeHidden();
}
