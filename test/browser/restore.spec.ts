// Backups and spreadsheets that meet a history which has changed since, or another phone's.
import { test as base, expect } from './fixtures';
import { Phone } from './phone';
import { choose, chooseTable, downloaded } from './stored';

const test = base.extend({
  otherPhone: async ({ browser }, use) => {
    const context = await browser.newContext();
    const phone = new Phone(await context.newPage());
    await use(phone);
    expect(phone.faults).toEqual([]);
    await context.close();
  },
});

const NIGHT = '2025-12-18';
const DARTS = `date,game,Rob,Robert,Ada\n${NIGHT},Darts,10,50,30`;
const GO = `date,game,Ada,Ben\n${NIGHT},Go,9,2`;

const dialog = ({ page }) => page.getByRole('dialog');
const places = ({ page }) => page.getByRole('list', { name: 'Result' }).getByRole('listitem');

async function preview(phone, file) {
  await phone.open('#/settings');
  await (/^\ufeff?date,/.test(file) ? chooseTable : choose)(phone, file);
}

async function bringIn(phone, file) {
  await preview(phone, file);
  await phone.tap(/^(Import|Restore)\b/, 'Done');
}

async function backUp(phone) {
  await phone.open('#/settings');
  return downloaded(phone, /^Back up/);
}

async function erase(phone) {
  await phone.open('#/settings');
  await phone.tap('Erase everything');
  await Promise.all([phone.page.waitForEvent('load'), phone.tap('Erase')]);
}

async function openMatch(phone, name) {
  await phone.open(`#/history/night/${NIGHT}`);
  await phone.tap(name);
}

async function deleteGo(phone) {
  await openMatch(phone, /^Go Ada won/);
  await phone.tap('Delete this match');
  await expect(phone.page).not.toHaveURL(/history\/match/);
}

/** Everyone on the Players page, and the matches and wins of one of them. */
async function expectPlayers(phone, names, [name, wins]) {
  await phone.open('#/history/players');
  const links = phone.page.getByRole('main').locator('a[href^="#/history/player/"]');
  await expect(links).toHaveText(names.map((each) => new RegExp(`${each}\\s*(\\d|No)`)));
  await phone.tap(new RegExp(`^${name} `));
  await expect(phone.page.getByRole('listitem').filter({ hasText: /^Wins/ })).toHaveText(`Wins ${wins}`);
}

async function mergeRobIntoRobert(phone) {
  await phone.open('#/history/players');
  await phone.tap(/^Rob /, 'Edit player', /^Merge into another player/, 'Robert', 'Merge into Robert');
  await expect(phone.page.getByText('Rob merged into Robert').first()).toBeVisible();
}

test('a backup or a spreadsheet offers to bring back a match that was deleted since', async ({ phone }) => {
  await bringIn(phone, GO);
  for (const file of [await backUp(phone), GO]) {
    await deleteGo(phone);
    await preview(phone, file);
    await expect(phone.control('Nothing new: done')).toBeVisible();
    await phone.tap(/^Bring back what was deleted here 1 match$/);
    await expect(dialog(phone)).toContainText('1 match to add');
    await phone.expectAccessible();
    await phone.tap(/^(Restore|Import) 1 match$/, 'Done');
    await expectPlayers(phone, ['Ada', 'Ben'], ['Ada', '1 in 1 match']);
  }
});

test('a backup says that it will delete a match, and an older one brings it back', async ({ phone, otherPhone }) => {
  await bringIn(otherPhone, GO);
  const older = await backUp(otherPhone);
  await deleteGo(otherPhone);
  await bringIn(phone, older);
  await preview(phone, await backUp(otherPhone));
  await expect(dialog(phone)).toContainText(/with 0 matches.*1 match to delete.*will be deleted here too/);
  await phone.tap('Restore');
  await expect(dialog(phone)).toContainText('1 match deleted');
  await phone.tap('Done');
  await preview(phone, older);
  await phone.tap(/^Bring back/, 'Restore 1 match', 'Done');
  await expectPlayers(phone, ['Ada', 'Ben'], ['Ada', '1 in 1 match']);
});

test('a match that was entered on two phones counts once, and the preview says so', async ({ phone, otherPhone }) => {
  for (const each of [phone, otherPhone]) {
    await bringIn(each, GO);
    await each.open('#/history');
    await each.tap('Add a past match', 'Scrummy', 'Ada', 'Ben', /^Score for Ada/, '4', 'Next: Ben', '0', 'Done');
    await each.tap('Add the match');
    await expect(each.control(/^Scrummy Ben won/)).toBeVisible();
  }
  await preview(phone, await backUp(otherPhone));
  await expect(dialog(phone)).toContainText(/0 matches to add.*1 match was entered on both phones, and counts once/);
  await phone.expectFits();
  await phone.tap(/^Restore\b/, 'Done');
  await expectPlayers(phone, ['Ada', 'Ben'], ['Ben', '1 in 2 matches']);
});

test('a correction outlasts a backup that was made before it', async ({ phone }) => {
  await bringIn(phone, GO);
  const backup = await backUp(phone);
  await openMatch(phone, /^Go Ada won/);
  await phone.tap(/^Correct the result/, /^Score for Ben/, '5', '5', 'Done', 'Save the result');
  await expect(places(phone)).toHaveText([/^1st Ben\s*55$/, /^2nd Ada\s*9$/]);
  await preview(phone, backup);
  await expect(dialog(phone)).toContainText('The phone’s result stays');
  await phone.tap('Nothing new: done');
  await expectPlayers(phone, ['Ada', 'Ben'], ['Ben', '1 in 1 match']);
});

test('Rob stays merged into Robert, who keeps the win, through a backup and through CSV', async ({ phone }) => {
  await bringIn(phone, DARTS);
  await mergeRobIntoRobert(phone);
  const backup = await backUp(phone);
  for (const file of [backup, await downloaded(phone, /^Export CSV/)]) {
    await erase(phone);
    await bringIn(phone, file);
    await expectPlayers(phone, ['Ada', 'Robert'], ['Robert', '1 in 1 match']);
  }
});

test('newer matches of Rob’s from another phone are Robert’s', async ({ phone, otherPhone }) => {
  await bringIn(phone, DARTS);
  await bringIn(otherPhone, await backUp(phone));
  await mergeRobIntoRobert(phone);
  await bringIn(otherPhone, 'date,game,Rob,Ada\n2025-12-19,Darts,60,20');
  await preview(phone, await backUp(otherPhone));
  await expect(dialog(phone)).toContainText('19 Dec 2025 · Robert won');
  await phone.tap('Restore 1 match', 'Done');
  await expectPlayers(phone, ['Ada', 'Robert'], ['Robert', '2 in 2 matches']);
});

test('two tabs that preview files with the same names, and both confirm, add everyone once', async ({
  phone,
  context,
}) => {
  const tabs = [phone, new Phone(await context.newPage())];
  const withIds = JSON.stringify({
    players: ['Ada', 'Ben'].map((name, id) => ({ id, name, uuid: `${id}`.repeat(32) })),
    games: [{ id: 1, name: 'Darts' }],
    plays: [
      {
        gameRefId: 1,
        playDate: '2025-12-19 20:00:00',
        playerScores: [{ playerRefId: 0, winner: true }, { playerRefId: 1 }],
      },
    ],
  });
  for (const [index, file] of [GO, withIds].entries()) {
    await preview(tabs[index], file);
    await expect(dialog(tabs[index])).toContainText('2 new players');
  }
  for (const tab of tabs) await tab.tap('Import 1 match', 'Done');
  for (const tab of tabs) await expectPlayers(tab, ['Ada', 'Ben'], ['Ada', '2 in 2 matches']);
});

test('erasing leaves nothing, not even of what was deleted or merged', async ({ phone, page }) => {
  const everything = async () =>
    JSON.stringify([
      await page.context().storageState({ indexedDB: true }),
      await page.evaluate(() => ({ ...sessionStorage })),
    ]);
  const traces = /\b(Ada|Ben|Rob|Robert|Darts)\b|backed-up/;
  await bringIn(phone, DARTS);
  await bringIn(phone, GO);
  await mergeRobIntoRobert(phone);
  const backup = await backUp(phone);
  await deleteGo(phone);
  await phone.open();
  await phone.startMatch('scruples');
  await phone.saved();
  expect(await everything()).toMatch(traces);
  await erase(phone);
  expect(await everything()).not.toMatch(traces);
  await preview(phone, backup);
  await expect(phone.control('Restore 2 matches')).toBeVisible();
  await expect(phone.control(/^Bring back/)).toBeHidden();
});
