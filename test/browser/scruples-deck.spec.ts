import { DILEMMAS } from '../../src/games/scruples/dilemmas';
import { expect, test } from './fixtures';

const ownCards = (page) => page.getByRole('list', { name: 'Your dilemmas' }).getByRole('button');

async function dilemmasInPage(page) {
  const html = await page.content();
  return DILEMMAS.filter(({ text }) => html.includes(text.replaceAll('&', '&amp;')));
}

async function expectCovered(page, name) {
  await expect(page.getByRole('region', { name: 'Cover' })).toContainText(name);
  const body = page.locator('.screen-body');
  await expect(body).not.toContainText(/\b(Yes|No|Depends)\b/);
  expect(await dilemmasInPage(page)).toEqual([]);
}

/** Takes the phone and asks the first dilemma. Gives the reply that the asker hopes for. */
async function ask(phone, name) {
  await phone.tap('Show my cards');
  const wanted = (await phone.page.getByRole('heading', { name: /^You need a/ }).textContent()).split(' ').at(-1);
  await phone.tap(ownCards(phone.page).first(), new RegExp(`^${name}`));
  return wanted;
}

const answer = (phone, reply) => phone.tap(reply, ...(reply === 'Depends' ? ['That’s my answer'] : []));
const answerOtherwise = (phone, wanted) => answer(phone, wanted === 'Yes' ? 'No' : 'Yes');

test('a whole digital match on one phone, which never shows a secret while covered', async ({ phone, page }) => {
  await phone.startMatch('scruples', {
    players: ['Ada', 'Ben', 'Cleo'],
    digital: true,
    houseRules: () => phone.tap('3 cards', /^Family table/),
  });
  await expectCovered(page, 'Ada');
  await phone.tap('Show my cards');
  await expect(ownCards(page)).toHaveCount(3);
  const dealt = await dilemmasInPage(page);
  expect(dealt.map(({ family }) => family)).toEqual([true, true, true]);
  await phone.expectAccessible();
  await phone.tap(ownCards(page).first(), 'Upsetting? Swap this card');
  await expect.poll(async () => (await dilemmasInPage(page)).filter((card) => dealt.includes(card))).toHaveLength(2);
  await phone.reload();
  await expectCovered(page, 'Ada');

  const wanted = await ask(phone, 'Ben');
  await phone.tap('Plead the Fifth', /^Cleo/);
  await expect(page.getByRole('button', { name: 'Plead the Fifth' })).toBeDisabled();
  expect(await dilemmasInPage(page)).toHaveLength(1);
  await phone.expectAccessible();
  await answer(phone, wanted);
  await expect(page.getByRole('heading', { name: 'Guessed right' })).toBeVisible();
  await phone.expectFits();

  await phone.tap(/^Challenge/, /^Ada/, 'Cleo’s turn to defend', 'Go to the vote', 'Lied', 'Lied', 'Told the truth');
  await phone.tap('Reveal on three', 'Ada picks a card');
  await expectCovered(page, 'Ada');
  await phone.tap('Show my cards');
  const given = await ownCards(page).last().textContent();
  await phone.tap(ownCards(page).last(), 'Hand it to Cleo');
  await expectCovered(page, 'Ben');

  await answerOtherwise(phone, await ask(phone, 'Cleo'));
  await phone.tap('Nobody challenges', 'Show my cards');
  await expect(ownCards(page).last()).toHaveText(given);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectCovered(page, 'Cleo');
  await answerOtherwise(phone, await ask(phone, 'Ada'));
  await phone.tap('Next: Ada asks');

  await answer(phone, await ask(phone, 'Ben'));
  await expect(page.getByRole('heading', { name: 'Guessed right' })).toBeVisible();
  await expect(page.getByText('Ada has no cards left')).toBeVisible();
  await phone.tap('See the result');
  await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
    /1st\s+Ada\s+no cards left/,
    /2nd\s+Ben\s+3 cards left/,
    /3rd\s+Cleo\s+4 cards left/,
  ]);
});

test('a small pack is refused or topped up, and what was seen goes to the bottom', async ({ phone, page }) => {
  await phone.open('#/tools/packs');
  await phone.tap('New pack');
  await page.getByRole('textbox', { name: 'Name of the pack' }).fill('Ours');
  await page.keyboard.press('Enter');
  const written = Array.from({ length: 11 }, (_, at) => `Would you do thing ${at}?`);
  await page.getByRole('textbox', { name: /^New dilemmas/ }).fill(written.join('\n'));
  await phone.tap('Add to the pack');
  await phone.open();
  await phone.startMatch('scruples', {
    players: ['Ada', 'Ben', 'Cleo'],
    digital: true,
    houseRules: () => phone.tap('3 cards', /^Ours/, /^Mix in/, /^Top up/),
    async beforeStart() {
      await phone.tap('Start');
      await expect(page.getByRole('alert')).toContainText('3 players need 12 dilemmas, and your packs hold 11');
      await phone.tap(/^House rules/, /^Top up/, 'Done');
      await expect(phone.control(/^House rules Ours · /)).toBeVisible();
    },
  });
  await expect(page.getByRole('img', { name: 'Dilemmas left to draw: 254' })).toBeVisible();
  await phone.tap('Show my cards');
  await expect(ownCards(page)).toHaveCount(3);
  const seen = await ownCards(page).allTextContents();

  await phone.open();
  await phone.tap(/^Scruples\s*3/, 'Start');
  const hand = page.getByRole('list', { name: 'Your dilemmas' }).getByRole('listitem');
  for (const name of ['Ada', 'Ben', 'Cleo']) {
    await phone.tap('Menu', /^Look at/, name);
    await expect(hand).toHaveCount(3);
    expect((await hand.allTextContents()).filter((card) => seen.includes(card))).toEqual([]);
    await phone.tap('Hide my cards');
  }
});

test('topics and the bold pack are chosen at set-up, which names them', async ({ phone, page }) => {
  await phone.open();
  await phone.startMatch('scruples', {
    digital: true,
    async houseRules() {
      await expect(phone.control(/^Bold pack/)).not.toBeChecked();
      await phone.tap(/^Topics/, 'Clear all', 'Animals');
      await phone.expectAccessible();
      await phone.expectFits();
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/topics.png` });
    },
    async beforeStart() {
      await phone.tap('Start');
      await expect(page.getByRole('alert')).toContainText('This table needs 24 dilemmas, and your topics hold 14.');
      await phone.tap(/^House rules/, /^Bold pack/, 'Done');
      await expect(phone.control(/^House rules Bold pack · 1 topic · /)).toBeVisible();
    },
  });
  await expect(page.getByRole('img', { name: 'Dilemmas left to draw: 54' })).toBeVisible();
});
