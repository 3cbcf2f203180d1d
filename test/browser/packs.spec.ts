import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

const cards = (page) => page.getByRole('list', { name: 'Dilemmas' }).getByRole('listitem');

async function importFile(phone, name, buffer) {
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.tap('Import');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  await expect(phone.page.getByRole('dialog')).toBeVisible();
}

test('a pack is written, edited, exported, deleted and imported again', async ({ phone, page }) => {
  await phone.open('#/tools');
  await phone.tap(/^Dilemma packs/);
  await expect(page.getByText('Your packs will appear here')).toBeVisible();
  await phone.expectAccessible();
  await phone.tap('New pack');
  await page.getByRole('textbox', { name: 'Name of the pack' }).fill('Café night');
  await page.keyboard.press('Enter');

  const composer = page.getByRole('textbox', { name: /^New dilemmas/ });
  await composer.fill('1. Would you <b>tell</b> Ben?\n2. 3 friends ask. Do you go?\n3. Is it theft?');
  await phone.tap('Add to the pack');
  await composer.fill('is it THEFT?');
  await phone.tap('Add to the pack');
  await expect(page.getByRole('alert')).toHaveText('That is already in this pack.');

  await phone.tap('Is it theft?');
  await page.getByRole('textbox', { name: 'Dilemma', exact: true }).fill('Is it Ada’s?');
  await phone.tap('Save', '3 friends ask. Do you go?', 'Delete');
  await expect(cards(page)).toHaveCount(2);
  await phone.tap('Undo');
  await phone.reload();
  const written = ['Is it Ada’s?', '3 friends ask. Do you go?', 'Would you <b>tell</b> Ben?'];
  await expect(cards(page)).toHaveText(written);
  await phone.expectAccessible();
  await phone.expectFits();

  const downloading = page.waitForEvent('download');
  await phone.tap('Export pack');
  const download = await downloading;
  await phone.tap('Delete pack');
  await expect(page.getByText('Your packs will appear here')).toBeVisible();
  await importFile(phone, download.suggestedFilename(), readFileSync(await download.path()));
  await phone.expectAccessible();
  await phone.tap('Import 3 dilemmas');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Café night');
  await expect(cards(page)).toHaveText(written);
  await phone.tap(/^Hide the cards/);
  await expect(cards(page)).toHaveCount(0);
});

test('a pack needs no name, and a half-written dilemma outlasts a reload', async ({ phone, page }) => {
  await phone.open('#/tools/packs');
  await phone.tap('New pack', 'Start writing');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Unnamed pack');
  const field = page.getByRole('textbox', { name: /^New dilemmas/ });
  await field.fill('Would you');
  await phone.reload();
  await expect(field).toHaveValue('Would you');
  await field.press('End');
  await field.pressSequentially('\ndare?');
  await expect(page.getByText(/^This is one dilemma/)).toBeVisible();
  await phone.tap('Add to the pack');
  await expect(cards(page)).toHaveText(['Would you dare?']);
  await phone.tap(/^Hide the cards/);
  await phone.reload();
  await expect(phone.control(/^Hide the cards/)).toBeChecked();
  await expect(cards(page)).toHaveCount(0);
  await phone.tap('Rename pack');
  await expect(page.getByRole('textbox', { name: 'Name of the pack' })).toHaveValue('');
});

test('a half-edited dilemma outlasts a reload, until it is saved or its dialog is closed', async ({ phone, page }) => {
  await phone.open('#/tools/packs');
  await phone.tap('New pack', 'Start writing');
  await page.getByRole('textbox', { name: /^New dilemmas/ }).fill('Do you go?');
  await phone.tap('Add to the pack', 'Do you go?');
  const field = page.getByRole('textbox', { name: 'Dilemma', exact: true });
  await field.fill('Do you st');
  await phone.reload();
  await expect(field).toHaveValue('Do you st');
  await field.fill('Do you stay?');
  await phone.tap('Save');
  await phone.reload();
  await phone.tap('Do you stay?');
  await field.fill('Never mind');
  await phone.tap('Close');
  await phone.reload();
  await expect(cards(page)).toHaveText(['Do you stay?']);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a wrong file adds nothing, and the largest pack can be searched', async ({ phone, page }) => {
  await phone.open('#/tools/packs');
  await importFile(phone, 'scores.txt', readFileSync('test/cases/imports/long.csv'));
  await expect(page.getByRole('alert')).toContainText('a spreadsheet of scores');
  await phone.tap('Close');
  await expect(page.getByText('Your packs will appear here')).toBeVisible();

  const lines = ['My pack', ...Array.from({ length: 4999 }, (_, at) => `Would you do thing ${at}?`)];
  await importFile(phone, 'big.txt', Buffer.from(lines.join('\r\n')));
  await expect(page.getByText('No question mark in 1 line: “My pack”')).toBeVisible();
  await phone.tap('Import 5,000 dilemmas');
  await page.getByRole('textbox', { name: 'Search this pack' }).fill('THING 17?');
  await expect(cards(page)).toHaveText(['Would you do thing 17?']);
});
