import { NIGHT, playedNight } from '../groups/played-night';
import { people, resultOf } from '../storage/rows';
import { choosePicture, copiedLink, expectNight, paste, pictureOfCode, SHARP, sayWhoIAm, startGroup } from './groups';
import { expect, heading, openLobby, test } from './room';
import { databaseOf, downloaded, putRows } from './stored';

async function phoneWith(newPhone, rows) {
  const phone = await newPhone(SHARP);
  await phone.open();
  await putRows(phone, rows);
  await phone.reload();
  return phone;
}

async function expectUsable(phone) {
  await phone.expectAccessible();
  await phone.expectFits();
}

/** Gives the page a camera that films this picture. */
function filmPicture(base64) {
  navigator.mediaDevices.getUserMedia = async () => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement('canvas'), { width: 1080, height: 1920 });
    setInterval(() => canvas.getContext('2d').drawImage(picture, 140, 280, 800, 1362), 100);
    globalThis.camera = canvas.captureStream();
    return globalThis.camera;
  };
}

test('a night of 10 matches for 8 players is scanned, and a spoilt link changes nothing', async ({
  newPhone,
  baseURL,
}) => {
  const sender = await phoneWith(newPhone, await playedNight(10));
  await sender.open(`#/groups/send/${NIGHT}`);
  const picture = await pictureOfCode(sender);
  await expectUsable(sender);
  const link = await copiedLink(sender);

  const onHttp = await newPhone({ baseURL: baseURL.replace('localhost', 'table.test') });
  await onHttp.open('#/groups/scan');
  const before = await databaseOf(onHttp.page);
  const alert = onHttp.page.getByRole('alert');
  await choosePicture(onHttp, Buffer.from('Not a picture'));
  await expect(alert).toHaveText('That file could not be opened as a picture.');
  await choosePicture(onHttp, await onHttp.page.screenshot());
  await expect(alert).toContainText('No QR code could be read');
  await paste(onHttp, `${link.slice(0, -9)}…`);
  await expect(alert).toContainText('has been cut off');
  await expectUsable(onHttp);
  const route = link.slice(link.indexOf('#'));
  for (const [cause, spoilt] of Object.entries({
    'is damaged': `${route.slice(0, -1)}x`,
    'a newer version': route.replace('/1/', '/2/'),
    'too large': route.replace(/\/1\/\d+/, '/1/70000'),
  })) {
    await onHttp.open(spoilt);
    await expect(alert).toContainText(cause);
  }
  expect(await databaseOf(onHttp.page)).toEqual(before);

  await onHttp.tap('Scan or paste a link');
  await choosePicture(onHttp, picture);
  await expect(heading(onHttp, '10 new matches')).toBeVisible();
  await onHttp.tap('Add to my history', 'Send to the group', 'Copy the link');
  await expect(onHttp.page.getByRole('textbox', { name: 'The link' })).toHaveValue(/^http:\/\/table\.test/);
  const byId = ({ results }) => results.toSorted((one, other) => one.at - other.at);
  expect(byId(await databaseOf(onHttp.page))).toEqual(byId(await databaseOf(sender.page)));

  const filming = await newPhone();
  await filming.page.addInitScript(filmPicture, picture.toString('base64'));
  await filming.open('#/groups/scan');
  await filming.tap('Scan with the camera');
  await expect(heading(filming, '10 new matches')).toBeVisible();
  await expect.poll(() => filming.page.evaluate('camera.active')).toBe(false);

  await sender.open();
  await openLobby(sender);
  await filming.open('#/groups/scan');
  await choosePicture(filming, await pictureOfCode(sender));
  await expect(filming.page.getByRole('textbox', { name: 'Your name' })).toBeVisible();
});

test('joining with a history, keeping one apart, moving a match, a file, a new key and leaving', async ({
  newPhone,
}) => {
  const ada = await phoneWith(newPhone, {
    ...people('ada:Ada', 'robert:Robert'),
    results: [resultOf('club', ['ada', 'robert'])],
  });
  const rob = await phoneWith(newPhone, {
    ...people('a:Ada', 'rob:Rob', 'z:Zed'),
    results: [resultOf('own', ['rob', 'a', 'z'], { title: 'Darts', game: 'sheet', at: 2 })],
  });
  await ada.open('#/history');
  await ada.tap(/^Share your history/);
  await ada.tap('Invite friends');
  await expect(ada.page.getByLabel('Which one is you?')).toBeVisible();
  await expectUsable(ada);
  await startGroup(ada, 'Friday Club', 'Ada');
  const picture = await pictureOfCode(ada);
  await expectUsable(ada);

  await rob.open('#/groups/scan');
  await choosePicture(rob, picture);
  await sayWhoIAm(rob, 'Robert');
  await expect(rob.control('Share with the group')).toBeChecked();
  await rob.page.getByLabel('Who is Robert?').selectOption('My Rob');
  await expectUsable(rob);
  await rob.tap('Keep apart', 'Join the group');
  await expect(rob.page.getByText('Online now: Ada’s phone')).toBeVisible();
  await expect(rob.page.getByText('Has every match')).toBeVisible();
  await expectNight(ada, NIGHT, ['Scream! Ada won']);

  await rob.tap('See History');
  await rob.page.getByLabel('Group', { exact: true }).selectOption('My own history');
  await expect(rob.control(/^Most wins Rob/)).toBeVisible();
  await ada.open('#/groups/arrivals');
  await rob.tap(/^Your groups/, 'Move matches', rob.page.getByRole('checkbox', { name: /^Darts/ }));
  await expectUsable(rob);
  await rob.tap('Move 1 match');
  await expect(ada.control(/^From Robert’s phone · 1 new match/)).toBeVisible();
  await rob.tap('Undo');
  await expect(ada.page.getByText('moved to another group')).toBeVisible();

  await ada.open('#/groups');
  const file = await downloaded(ada, /^A file of this group/);
  expect(JSON.parse(file).matches.flatMap(({ result }) => result?.id ?? [])).toEqual(['club']);
  await ada.tap(/^Change the key/, 'Change the key');
  await expect(ada.page.getByText('No other member has Tableside open')).toBeVisible();
  await rob.open(await copiedLink(ada));
  await rob.tap('Share with the group');
  await rob.tap('Use this key');
  await expectNight(ada, NIGHT, ['Scream! Ada won', 'Darts Rob won']);

  await rob.tap(/^Leave the group/, 'Leave the group');
  await expect(rob.page.getByText('2 matches · not shared')).toBeVisible();
  await expectUsable(rob);
  await ada.open('#/groups/send/2026-12-18');
  const link = await copiedLink(ada);
  const other = await phoneWith(newPhone, {
    ...people('a:Ada', 'b:Bob'),
    results: [resultOf('mine', ['a', 'b'], { night: '2026-12-11' })],
  });
  await other.open(link);
  await other.page.getByLabel('Who is Robert?').selectOption('My Bob');
  await expectUsable(other);
  await other.tap('Add to my history');
  await expect(other.page.getByRole('list', { name: 'Standings' })).toContainText('Bob');

  const empty = await newPhone();
  await empty.open('#/history');
  await empty.tap('Bring a file');
  const [chooser] = await Promise.all([empty.page.waitForEvent('filechooser'), empty.tap('Choose a file')]);
  await chooser.setFiles({ name: 'group.json', mimeType: 'application/json', buffer: file });
  await empty.tap(/^Restore/);
  await expectNight(empty, NIGHT, ['Scream! Ada won']);
});
