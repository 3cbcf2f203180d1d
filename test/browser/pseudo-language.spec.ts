import { getConfig } from '@lingui/conf';
import { CHARACTERS } from '../../src/engine/characters';
import { ACCENTED, PLAIN } from '../../src/ui/pseudo-language';
import { expect, test } from './fixtures';
import { installMonkey } from './monkey';
import { MODES } from './monkey-run';
import { stopTime } from './still-time';
import { watchForUntranslated } from './untranslated';

const PEOPLE = ['Ада', 'Бен', 'Клео'];
const SAMPLE_NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];
/** Settings names each language in its own words. */
const LANGUAGE_NAMES = getConfig().locales.map((tag) => {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag.replace(/-.*/, ''));
  return name[0].toUpperCase() + name.slice(1);
});
const LETTERS = Object.fromEntries([...ACCENTED].map((letter, index) => [letter, PLAIN[index]]));

const ROOM_CODE = '\\b[A-Z0-9]{3} [A-Z0-9]{3}\\b';

/** Proper names, the app's address and a flag of its command, and what the monkey types. */
const NAMES = [
  ...['Tableside', 'Scruples', 'Scrummy', 'Scream!', ...Object.values(CHARACTERS).map(({ name }) => name)],
  ...['localhost', '--lan', ROOM_CODE, 'Zoë', '<b>=1\\+1</b>'],
];

async function prepare({ page }, names = []) {
  await page.addInitScript(watchForUntranslated, [...NAMES, ...names].join('|'));
  await stopTime(page);
  await page.addInitScript(installMonkey, { seed: 4, letters: LETTERS, rooms: true });
}

async function switchLanguage(phone) {
  await phone.page.evaluate(() => sessionStorage.setItem('pseudo', 'yes'));
  await phone.reload();
}

/** Random taps, starting again from `route` after each burst. */
async function roam(phone, route, bursts, taps) {
  const tapped = new Set();
  for (let burst = 0; burst < bursts; burst++) {
    await phone.open(route);
    for (let tap = 0; tap < taps; tap++) {
      for (const name of await phone.page.evaluate(() => window.monkey.tap(1))) tapped.add(name);
    }
    await phone.saved();
  }
  return tapped;
}

const untranslated = ({ page }) => page.evaluate(() => JSON.parse(sessionStorage.untranslated ?? '[]'));

test('text that is in no catalogue is noticed', async ({ phone, page }) => {
  await prepare(phone);
  await phone.open();
  await switchLanguage(phone);
  await page.evaluate(() => document.body.append('Plain English'));
  expect(await untranslated(phone)).toEqual(['Plain English']);
});

for (const { game, digital, name } of MODES) {
  test(`in the pseudo-language, a monkey meets no untranslated text in ${name}`, async ({ phone, page }) => {
    await prepare(phone);
    const bots = digital && game !== 'scruples' ? ['Casual bot'] : [];
    await phone.startMatch(game, { digital, players: [...PEOPLE, null, ...bots] });
    await switchLanguage(phone);
    const tapped = await roam(phone, page.url(), 8, 30);
    await roam(phone, `#/new/${game}`, 3, 8);
    await roam(phone, '#/history', 3, 8);
    await phone.open(`#/rules/${game}`);
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible();
    expect(await untranslated(phone)).toEqual([]);
    expect(tapped.size).toBeGreaterThan(15);
  });
}

test('in the pseudo-language, a monkey meets no untranslated text outside a match', async ({ phone }) => {
  await prepare(phone, [...SAMPLE_NAMES, ...LANGUAGE_NAMES]);
  await phone.open();
  await switchLanguage(phone);
  const tools = ['clock', 'vote', 'd20', 'starter', 'packs', 'meld-checker', 'exchange'].map((id) => `tools/${id}`);
  for (const route of ['', 'settings', 'rules', 'tools', 'join', 'nowhere', 'match/none', 'history', ...tools])
    await roam(phone, `#/${route}`, 2, 8);
  await roam(phone, '#/history/sample', 20, 5);
  expect(await untranslated(phone)).toEqual([]);
});
