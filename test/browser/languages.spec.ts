import { gzipSync } from 'node:zlib';
import { DILEMMAS } from '../../src/games/scruples/dilemmas';
import { installableTest } from './fixtures';
import { expect, invitation, test } from './room';
import { chooseTable, downloaded } from './stored';
import { LANGUAGES, translator } from './translations';

const [de, fr] = ['de', 'fr'].map(translator);
const tab = ({ page }, name) => page.getByRole('navigation').getByRole('link', { name, exact: true });
const languageIn = (url) => /languages\/([\w-]+)\./.exec(url)?.[1] ?? [];

test('the first screen is in the phone’s language from its first paint, within 5 kB of the English', async ({
  newPhone,
}) => {
  const sizes = {};
  for (const language of LANGUAGES) {
    const phone = await newPhone({ locale: language });
    const { page } = phone;
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.firstWords ??= document.querySelector('nav a')?.textContent;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto('./', { waitUntil: 'networkidle' });
    expect(await page.evaluate('window.firstWords')).toBe(translator(language)('Play'));
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    const bodies = await Promise.all(responses.map((response) => response.body()));
    sizes[language] = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  }
  expect(sizes['en-GB']).toBeLessThanOrEqual(90_000);
  expect(Math.max(...Object.values(sizes)) - sizes['en-GB'], JSON.stringify(sizes)).toBeLessThanOrEqual(5000);
});

test('a language that the app lacks gives way to the phone’s next, and at last to English', async ({ newPhone }) => {
  for (const [languages, history] of [
    [['ja', 'fr-CA'], fr('History')],
    [['ja'], 'History'],
  ]) {
    const phone = await newPhone();
    await phone.page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
    await phone.open();
    await expect(tab(phone, history)).toBeVisible();
  }
});

installableTest.describe(() => {
  installableTest.use({ locale: 'fr-FR' });

  installableTest('a French phone keeps only French, and plays a match offline', async ({ phone, page, context }) => {
    const asked = [];
    context.on('request', (request) => asked.push(request.url()));
    await phone.open();
    await phone.goOffline();
    const kept = await page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return all.flat().map(({ url }) => url);
    });
    expect(new Set([...asked, ...kept].flatMap(languageIn))).toEqual(new Set(['fr']));

    await phone.tap(page.locator('a[href="#/new/scruples"]'), page.locator('.screen-foot .button-primary'));
    const tiles = page.getByRole('list', { name: fr('Cards left') }).getByRole('button');
    const asker = async () => Number(/\d/.exec(await page.getByRole('heading', { level: 2 }).textContent())) - 1;
    // Of four players with five cards each, the first to ask is out after five laps.
    for (let turn = 0; turn < 17; turn++) {
      await phone.tap(tiles.nth(((await asker()) + 1) % 4), fr('Guessed right'));
      if (turn === 3) await phone.reload();
    }
    await expect(phone.control(fr('Rematch'))).toBeVisible();
    await phone.open('#/history');
    await expect(page.getByRole('link', { name: new RegExp(fr('Tonight')) })).toContainText('1 partie');
    await phone.open('#/rules/scream');
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible();

    await phone.open('#/settings');
    await page.getByRole('combobox', { name: fr('Language') }).selectOption('Deutsch');
    await expect(page.getByRole('alert')).toHaveText(
      fr('{language} is not on this phone yet. Go online once to download it.', { language: 'Deutsch' }),
    );
    await expect(page.getByRole('combobox', { name: fr('Language') }).locator('option:checked')).toHaveText(
      fr('As on this phone'),
    );

    await context.setOffline(false);
    await page.getByRole('combobox', { name: fr('Language') }).selectOption('Deutsch');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(de('Settings'));
    await phone.goOffline();
    await phone.open('#/rules/scrummy');
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible();

    // The phone itself changes to a language that was never downloaded.
    await page.evaluate(() => localStorage.setItem('tableside.language', 'es'));
    await phone.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', /^(de|fr)$/);
  });
});

test('Settings changes the language in the midst of a match; numbers follow it, and the export reads back', async ({
  phone,
  page,
}) => {
  await phone.startMatch('sheet', { players: ['Ada', 'Ben'] });
  await phone.tap('1', 'Decimal point', '5');
  await expect(page.getByRole('status', { name: 'Score' })).toHaveText('1.5');
  const match = page.url();
  await phone.open('#/settings');
  await expect(page.getByText('model-written')).toBeVisible();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(de('Settings'));

  await phone.open(match);
  await expect(page.getByRole('status', { name: de('Score') })).toHaveText('1,5');
  await expect(phone.control(de('Decimal point'))).toHaveText(',');
  await phone.tap(page.locator('.button-primary'), '3', page.locator('.button-primary'));
  await phone.tap(de('Menu'), new RegExp(`^${de('End early')}`));
  await expect(
    page
      .getByRole('list', { name: de('Places') })
      .getByRole('listitem')
      .last(),
  ).toContainText('1,5');

  await phone.open('#/settings');
  const csv = await downloaded(phone, new RegExp(`^${de('Export CSV')}`));
  expect(String(csv)).toMatch(/date,game,player,score.*Ada,1\.5,/s);
  await phone.switchLanguage('en-GB');
  await chooseTable(phone, csv);
  await expect(page.getByRole('dialog')).toContainText('1 duplicate to skip');
});

test('in a room, three phones read the same dilemma and the same match, each in its own language', async ({
  phone: host,
  newPhone,
}) => {
  await host.startMatch('scruples', {
    players: ['Ada', 'Ben', 'Cleo'],
    digital: true,
    houseRules: () => host.tap('3 cards'),
  });
  const link = await invitation(host);
  const guests = await Promise.all(
    Object.entries({ Ada: 'es', Ben: 'de', Cleo: 'fr' }).map(async ([name, locale]) => {
      const guest = await newPhone({ locale });
      await guest.open(link);
      await guest.tap(name);
      return Object.assign(guest, { name, say: translator(locale) });
    }),
  );
  await host.tap(/^Let in 3 phones/, 'Done');

  const REPLIES = ['Yes', 'No', 'Depends'];
  const NEEDED = '{reply, select, yes {You need a Yes} no {You need a No} other {You need a Depends}}';
  // Ada always gets the answer that she needs, and the others never do.
  for (let turn = 0; turn < 7; turn++) {
    const [asker, answerer, next] = [0, 2, 1].map((offset) => guests[(turn + offset) % 3]);
    const cards = asker.page.getByRole('list', { name: asker.say('Your dilemmas') }).getByRole('button');
    const needs = REPLIES.map((reply) => asker.say(NEEDED, { reply: reply.toLowerCase() }));
    const heading = asker.page.getByRole('heading', {
      name: new RegExp(`^(${needs.join('|').replace(/\s/g, '\\s')})$`),
    });
    const needed = needs.indexOf(await heading.textContent());
    await asker.tap(cards.first(), new RegExp(`^${answerer.name}`));

    await expect(answerer.control(answerer.say('Depends'))).toBeVisible();
    const shown = async () => {
      const text = await host.page.locator('main').textContent();
      return DILEMMAS.find((dilemma) => text.includes(dilemma.text))?.id;
    };
    await expect.poll(shown).toBeDefined();
    const id = await shown();
    for (const { page, say } of guests) await expect(page.locator('main')).toContainText(say(`dilemma.${id}`));

    const reply = REPLIES[turn % 3 === 0 ? needed : Number(needed === 0)];
    await answerer.tap(answerer.say(reply), ...(reply === 'Depends' ? [answerer.say('That’s my answer')] : []));
    if (turn < 6) await next.tap(next.page.locator('.answer-buttons .button-primary'));
  }
  for (const guest of guests) {
    await guest.tap(guest.say('See the result'));
    await expect(
      guest.page
        .getByRole('list', { name: guest.say('Places') })
        .getByRole('listitem')
        .first(),
    ).toContainText('Ada');
  }
});
