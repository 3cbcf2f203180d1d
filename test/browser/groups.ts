// Steps that the tests of groups and links share.
import { expect } from '@playwright/test';

/** A phone whose screen has a real phone's density, and whose clipboard the test may read. */
export const SHARP = { deviceScaleFactor: 3, permissions: ['clipboard-read', 'clipboard-write'] };

export async function copiedLink(phone) {
  await phone.tap('Copy the link');
  await expect(phone.page.getByText('Link copied')).toBeVisible();
  return phone.page.evaluate(() => navigator.clipboard.readText());
}

/** A screenshot of the whole screen, once it shows a QR code. */
export async function pictureOfCode({ page }) {
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  return page.screenshot();
}

/** On the scanner's page. */
export async function choosePicture(phone, buffer) {
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap(/hoose a picture$/)]);
  await chooser.setFiles({ name: 'photo.png', mimeType: 'image/png', buffer });
}

/** On the scanner's page. */
export async function paste(phone, text) {
  await phone.page.getByRole('textbox', { name: /^Or paste/ }).fill(text);
  await phone.tap('Open the link');
}

/** Names the phone's history, and ends on its invitation. */
export async function startGroup(phone, name, me) {
  await phone.open('#/groups/invite');
  await phone.page.getByRole('textbox', { name: 'Name of the group' }).fill(name);
  await sayWhoIAm(phone, me);
  await phone.tap('Show the invitation');
}

/** `me` is a name on the list, or `{ typed }`. */
export async function sayWhoIAm({ page }, me) {
  const [list, field] = [page.getByLabel('Which one is you?'), page.getByRole('textbox', { name: 'Your name' })];
  await expect(list.or(field)).toBeVisible();
  if ((await list.count()) > 0) await list.selectOption(me.typed ? 'None of these' : me);
  if (me.typed) await field.fill(me.typed);
}

/** The matches of a night's page in History, as "Golf Ada won". */
export async function expectNight(phone, night, outcomes) {
  await phone.open(`#/history/night/${night}`);
  const matches = phone.page.locator('a[href^="#/history/match/"]');
  await expect(matches).toHaveText(outcomes.map((outcome) => new RegExp(`^${outcome.replace(' ', '\\s*')}`)));
}

/** Every phone's pages of statistics read as those of the first. */
export async function expectSameStatistics([first, ...others]) {
  for (const [topic, title] of Object.entries({
    wins: 'Win rates',
    rivals: 'Head to head',
    records: 'Streaks and records',
  })) {
    const bodyOf = async (phone) => {
      await phone.open(`#/history/${topic}`);
      await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(title);
      return phone.page.locator('.screen-body');
    };
    const body = await bodyOf(first);
    await expect(body).toContainText('Ben');
    const text = await body.textContent();
    for (const phone of others) await expect(await bodyOf(phone)).toHaveText(text);
  }
}
