import {
  choosePicture,
  copiedLink,
  expectNight,
  expectSameStatistics,
  paste,
  pictureOfCode,
  SHARP,
  sayWhoIAm,
  startGroup,
} from './groups';
import { chooseGame, expect, expectInLobby, heading, openLobby, places, test } from './room';
import { serveStatically } from './static-host';

const WEEKS = ['2026-01-09', '2026-01-16', '2026-01-23'];
const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev'];

/** Everyone's clock says 8 in the evening, and nobody has the app open. */
async function beginWeek(phones, week) {
  for (const { page } of phones) {
    await page.goto('about:blank');
    await page.clock.setSystemTime(new Date(`${WEEKS[week]}T20:00`));
  }
}

const callIt = ({ page }, title) => page.getByRole('textbox', { name: 'What are you playing?' }).fill(title);

/** One round on the score sheet, in the order of the seats. The highest wins. */
async function score(host, scores) {
  await expect(host.page.getByRole('region', { name: 'Score sheet' })).toBeVisible();
  for (const points of scores) await host.tap(String(points), 'Enter');
  await host.tap('Finish');
  await expect(places(host)).toHaveCount(scores.length);
  await host.saved();
}

/** With no network, Ben's score in the first week goes from 5 to 9, which wins. */
async function correctOffline(phone) {
  await phone.open(`#/history/night/${WEEKS[0]}`);
  await phone.goOffline();
  await phone.tap(/^Quoits Ada won/, /^Correct the result/, /^Score for Ben/, '9', 'Done', 'Save the result');
  await expect(heading(phone, 'Ben won')).toBeVisible();
  await phone.saved();
}

async function expectThreeWeeks(phones) {
  for (const phone of phones)
    for (const [week, outcome] of ['Quoits Ben won', 'Quoits Cleo won', 'Quoits Dev won'].entries())
      await expectNight(phone, WEEKS[week], [outcome]);
  await expectSameStatistics(phones);
}

async function fourPhones(newPhone, options = {}) {
  const phones = [];
  for (const name of NAMES) {
    const own = { Ada: SHARP, Cleo: { serviceWorkers: 'allow' } }[name];
    const phone = await newPhone({ permissions: SHARP.permissions, ...own, ...options });
    phones.push(Object.assign(phone, { name }));
  }
  return phones;
}

test('three weeks in rooms, with a new host each week, an absence and an edit made offline', async ({ newPhone }) => {
  const phones = await fourPhones(newPhone);
  const [ada, ben, cleo, dev] = phones;

  async function playNight(host, guests, scores) {
    const link = await openLobby(host);
    for (const guest of guests) {
      await guest.open(link);
      await expectInLobby(guest, guest.name);
    }
    await chooseGame(host, 'Any other game', { beforeStart: () => callIt(host, 'Quoits') });
    await score(host, scores);
    for (const guest of guests) await expect(places(guest)).toHaveCount(scores.length);
    await host.tap('Next game', 'Menu', 'Close the room', 'Close the room');
  }

  await beginWeek(phones, 0);
  await startGroup(ada, 'Friday Club', { typed: 'Ada' });
  const invitation = await copiedLink(ada);
  for (const phone of [ben, cleo, dev]) {
    await phone.open(invitation);
    await sayWhoIAm(phone, { typed: phone.name });
    await phone.tap('Join the group');
    await expect(heading(phone, 'Friday Club')).toBeVisible();
  }
  await ada.open();
  await playNight(ada, [ben, cleo, dev], [7, 5, 3, 1]);
  for (const phone of phones) await expectNight(phone, WEEKS[0], ['Quoits Ada won']);

  await beginWeek(phones, 1);
  await playNight(ben, [ada, cleo], [2, 4, 6]);
  for (const phone of [ada, cleo]) await expectNight(phone, WEEKS[1], ['Quoits Cleo won']);
  await correctOffline(cleo);

  await beginWeek(phones, 2);
  await cleo.page.context().setOffline(false);
  await cleo.open();
  await dev.open('#/rules');
  await expect(dev.page.getByText('From Cleo’s phone · 1 new match · 1 match changed')).toBeVisible();
  await playNight(cleo, [ada, ben, dev], [1, 2, 3, 8]);

  await expectNight(ben, WEEKS[2], ['Quoits Dev won']);
  await expectNight(dev, WEEKS[2], ['Quoits Dev won']);
  await dev.open('#/history');
  await ben.tap(/^Quoits Dev won/, 'Delete this match');
  await dev.tap(/^1 match was removed on another phone/);
  await expectNight(ada, WEEKS[2], []);
  await dev.tap(/^Bring back Quoits/);

  await expectThreeWeeks(phones);
  // Two nights are over and in no backup, but other phones have them.
  await ada.open('#/groups');
  await expect(ada.page.getByText('Has every match')).toHaveCount(3);
  await ada.open();
  // The install offer shows only once it is known that no backup is due.
  await ada.offerInstall();
  await expect(ada.page.locator('.home-foot')).toContainText(/Install/);
  await expect(ada.page.getByText('not backed up')).toBeHidden();
});

test('the same three weeks by links alone, on a static host', async ({ newPhone }) => {
  const site = await serveStatically();
  try {
    await playByLinks(await fourPhones(newPhone, { baseURL: site.url }));
  } finally {
    site.close();
  }
  expect(site.strays).toEqual([]);
});

async function playByLinks(phones) {
  const [ada, ben, cleo, dev] = phones;

  async function playNight(host, scores) {
    const players = NAMES.slice(0, scores.length);
    await host.open();
    await host.startMatch('sheet', { players, beforeStart: () => callIt(host, 'Quoits') });
    await score(host, scores);
    await host.open('#/tonight');
    await host.tap('Send to the group');
    return copiedLink(host);
  }

  async function accept(phone, button = 'Add to my history') {
    await phone.tap(button);
    await expect(phone.control(/^Quoits \w+ won/)).toBeVisible();
  }

  async function openAll(receivers, link, button) {
    for (const phone of receivers) {
      await phone.open(link);
      await accept(phone, button);
    }
  }

  await beginWeek(phones, 0);
  const first = await playNight(ada, [7, 5, 3, 1]);
  await openAll([ben], first);
  await cleo.open('#/history');
  await cleo.tap('Join a group');
  await choosePicture(cleo, await pictureOfCode(ada));
  await accept(cleo);
  await dev.open('#/join');
  await dev.tap('Scan a code or paste a link');
  await paste(dev, `Friday’s scores:\n${first.replace(/.{60}/g, '$&\n')} See you!`);
  await accept(dev);

  await beginWeek(phones, 1);
  const second = await playNight(ben, [2, 4, 6]);
  await openAll([ada, cleo], second);
  await correctOffline(cleo);
  await cleo.open(`#/history/night/${WEEKS[0]}`);
  await cleo.tap('Send to the group');
  const corrected = await copiedLink(cleo);

  await beginWeek(phones, 2);
  await cleo.page.context().setOffline(false);
  await openAll([ada, ben, dev], await playNight(cleo, [1, 2, 3, 8]));
  await openAll([ada, ben, dev], corrected, 'Update my history');
  await openAll([dev], second);
  await openAll([ben], first, 'See the night');

  await expectThreeWeeks(phones);
  await ada.open('#/history');
  await expect(ada.control(/^Share your history/)).toBeVisible();
  await expect(ada.page.locator('main')).not.toContainText(/group/i);
}
