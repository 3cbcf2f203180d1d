import { readFile } from 'node:fs/promises';
import { test as base, expect } from './fixtures';
import { Phone } from './phone';
import { choose } from './stored';

const test = base.extend({
  other: async ({ browser }, use) => {
    const context = await browser.newContext();
    const other = new Phone(await context.newPage());
    await use(other);
    expect(other.faults).toEqual([]);
    await context.close();
  },
});

const TWO_VERSIONS = /^Score sheet: 2 versions of one match/;

const places = (page) => page.getByRole('list', { name: 'Result' }).getByRole('listitem');

/** Restores one phone's backup on another. */
async function send(from, to) {
  await from.saved();
  await from.open('#/settings');
  const [download] = await Promise.all([from.page.waitForEvent('download'), from.tap(/^Back up/)]);
  await to.open('#/settings');
  await choose(to, await readFile(await download.path()));
  await to.tap(/^Restore(?! or)/, 'Done');
}

async function addDarts(phone) {
  const { page } = phone;
  await phone.open('#/history/add');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill('Darts');
  for (const name of ['Ada', 'Ben']) {
    await page.getByRole('textbox', { name: 'Add a name' }).fill(name);
    await page.keyboard.press('Enter');
  }
  await phone.tap(/^Score for Ada/, '9', 'Next: Ben', '4', 'Done', 'Add the match');
}

async function writeNote(phone, note) {
  await phone.tap('Name and note');
  await phone.page.getByRole('textbox', { name: 'Note' }).fill(note);
  await phone.tap('Save');
}

test('a match entered on two phones counts once until it is told apart, and both notes show', async ({
  phone,
  page,
  other,
}) => {
  const standings = page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  await addDarts(phone);
  await writeNote(phone, 'Ada brought cake');
  await addDarts(other);
  await writeNote(other, 'Ben brought tea');
  await send(other, phone);

  await phone.open('#/history');
  await phone.tap(/^Tonight 1 match/);
  await expect(standings).toHaveText([/Ada\s*1 win$/, /Ben\s*0 wins$/]);
  await expect(page.getByText('Ada brought cake')).toContainText('Ben brought tea');
  await phone.tap(/^Darts Ada won · 2 players · entered twice/);
  await expect(page.getByText(/^This match was entered twice.* It counts once\.$/)).toBeVisible();
  await phone.expectAccessible();

  await phone.tap('These are two matches', 'Back');
  await expect(standings).toHaveText([/Ada\s*2 wins$/, /Ben\s*0 wins$/]);
  await phone.tap('Undo');
  await expect(standings).toHaveText([/Ada\s*1 win$/, /Ben\s*0 wins$/]);
});

test('adding a match that came from another phone already says so', async ({ phone, page, other }) => {
  await addDarts(other);
  await expect(other.page.getByRole('list', { name: 'Standings' })).toBeVisible();
  await send(other, phone);
  await addDarts(phone);
  await expect(page.getByText(/^This match was entered twice/)).toBeVisible();
});

test('a match that went two ways counts once, and people choose the version', async ({ phone, page, other }) => {
  const versions = page.getByRole('list', { name: 'Versions' }).getByRole('listitem');
  await phone.startMatch('sheet', { players: ['Ada', 'Ben'] });
  await phone.tap('5', 'Enter');
  await send(phone, other);
  for (const [each, score] of [
    [phone, '2'],
    [other, '8'],
  ]) {
    await each.open();
    await each.tap(/Resume/, score, 'Enter');
  }
  await send(other, phone);

  await phone.open('#/history');
  await phone.tap(TWO_VERSIONS);
  await expect(versions).toHaveText([/^Still being played/, /^Still being played/]);
  // The other phone played last, so this phone's own version is the second.
  await phone.tap('Count version 2');
  await expect(page.getByText('Version chosen')).toBeVisible();

  for (const each of [phone, other]) {
    await each.open();
    await each.tap(/Resume/, 'Finish');
  }
  await send(other, phone);
  await phone.open('#/history');
  await phone.tap(/^Tonight 1 match/, /^Score sheet Ada won/, TWO_VERSIONS);
  await expect(versions).toHaveText([/^Ada wonAda: 5 and Ben: 2Counts for now/, /^Ben wonBen: 8 and Ada: 5/]);
  await phone.expectAccessible();
  await phone.expectFits();

  await phone.tap('Count version 2');
  await expect(places(page)).toHaveText([/^1st Ben\s*8$/, /^2nd Ada\s*5$/]);
  await expect(phone.control(TWO_VERSIONS)).toContainText('Change the one that counts');
  await phone.tap('Undo');
  await expect(places(page)).toHaveText([/^1st Ada\s*5$/, /^2nd Ben\s*2$/]);
  await expect(phone.control(TWO_VERSIONS)).toContainText('Choose the one that counts');

  await phone.tap(TWO_VERSIONS, 'Count version 2');
  await expect(places(page)).toHaveText([/^1st Ben\s*8$/, /^2nd Ada\s*5$/]);
  await phone.reload();
  await phone.tap(TWO_VERSIONS, 'Count version 2');
  await expect(places(page)).toHaveText([/^1st Ada\s*5$/, /^2nd Ben\s*2$/]);
  await phone.open('#/history');
  await expect(page.getByRole('link', { name: /Ada/ }).first()).toBeVisible();
  await expect(phone.control(TWO_VERSIONS)).toHaveCount(0);
});
