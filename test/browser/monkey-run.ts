import { expect } from '@playwright/test';
import { installMonkey } from './monkey';
import { stopTime } from './still-time';
import { translator } from './translations';

/** The longest name allowed, one that runs from right to left, an emoji, and then as many seats as the game takes. */
const AWKWARD = ['Wolfeschlegelsteinhausenbergerdorff Jnr.', 'نور الهدى', '🦊 Fox'];
const table = (seats, ...others) => [
  ...AWKWARD,
  ...others,
  ...Array(seats - AWKWARD.length - others.length).fill(null),
];

export const MODES = [
  { game: 'scruples', digital: false, players: table(12) },
  { game: 'scruples', digital: true, players: table(12) },
  { game: 'scrummy', digital: false, players: table(8) },
  { game: 'scrummy', digital: true, players: table(8, 'Expert bot', 'Casual bot') },
  { game: 'scream', digital: false, players: table(5) },
  { game: 'scream', digital: true, players: table(5, 'Expert bot') },
  { game: 'sheet', digital: false, players: table(12) },
].map((mode) => ({ ...mode, name: `${mode.game}${mode.digital ? ' with a digital deck' : ''}` }));

const KNOWN_TO_MONKEY = ['Share a picture', 'Share', 'Room', 'End early', 'Abandon', 'Home', 'Something went wrong'];

/** Bursts of random taps, with a reload or the Back button between some, or with `calm` between few. `look` runs after each burst. Gives what it tapped. */
export async function runMonkey(phone, mode, { seed, bursts, taps, look, calm, language = 'en-GB', beforeTaps }) {
  const { page } = phone;
  const say = translator(language);
  page.on('websocket', () => phone.faults.push('The monkey reached the relay, so its seed no longer fixes its path'));
  await stopTime(page);
  await page.addInitScript(installMonkey, {
    seed,
    inEnglish: Object.fromEntries(KNOWN_TO_MONKEY.map((text) => [say(text), text])),
  });
  await phone.open();
  // The monkey is quicker than the browser's history, so its Backs can pile up; they must not take it out of the app.
  await page.evaluate(() => {
    for (let entry = 0; entry < 30; entry++) history.pushState(history.state, '');
  });
  await phone.startMatch(mode.game, mode);
  await beforeTaps?.();
  if (language !== 'en-GB') await phone.switchLanguage(language);
  const names = [];
  let match = page.url();
  for (let burst = 1; burst <= bursts; burst++) {
    names.push(...(await page.evaluate((times) => window.monkey.tap(times), taps)));
    await look?.();
    if (page.url().includes('#/match/')) match = page.url();
    const beat = burst % (calm ? 49 : 7);
    if (beat === 3) await phone.reload();
    if (beat === 6) {
      await page.goBack();
      await page.evaluate(() => window.stillTime.settle());
    }
    if (page.url() !== match) await phone.open(match);
  }
  // It must still be possible to open what the monkey left behind.
  await phone.open(match);
  await phone.reload();
  // A keypad that takes the whole centre of a flat phone must be closed to reach the menu.
  const menu = page.getByRole('button', { name: say('Menu') });
  await expect(menu.or(phone.control(say('Back'))).first()).toBeVisible();
  if (!(await menu.isVisible())) await phone.tap(say('Back'));
  await expect(menu).toBeVisible();
  expect(new Set(names).size).toBeGreaterThan(15);
  return names;
}
