import { ask } from './any-match';
import { expect, test } from './fixtures';

const ONLINE = { name: 'Online', lang: 'en-GB', localService: false, default: true };
const FRENCH = { name: 'French', lang: 'fr-FR', localService: true };
const LOCAL = { name: 'Local', lang: 'en_US', localService: true };

/** Runs in the page before the app. */
function standInForSpeech(voices) {
  const synthesis = Object.assign(new EventTarget(), {
    voices,
    getVoices: () => synthesis.voices,
    cancel() {},
    speak: ({ text, voice }) => text && window.spoken.push(`${voice?.name}: ${text}`),
  });
  window.spoken = [];
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

const spoken = (page) => page.evaluate('window.spoken');

test('calls are off until asked for; then steps and the winner are spoken in the phone’s own voice', async ({
  phone,
  page,
}) => {
  await page.addInitScript(standInForSpeech, [ONLINE, FRENCH, LOCAL]);
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  expect(await spoken(page)).toEqual([]);
  await phone.tap('Menu', /^Spoken calls/, 'Close');
  await ask(phone, 'Cleo');
  await expect
    .poll(() => spoken(page))
    .toEqual(['Local: Spoken calls are on', expect.stringMatching(/^Local: .*Cleo/)]);
  await phone.tap(/^Undo/, 'Menu', /^End early/);
  await expect.poll(async () => (await spoken(page)).slice(2)).toEqual(['Local: Ada wins']);
});

test('a voice that is not on the phone is never used, and a late one is', async ({ phone, page }) => {
  await page.addInitScript(standInForSpeech, [ONLINE, FRENCH]);
  await phone.open('#/settings');
  await phone.tap(/^Spoken calls Silent: this phone has no offline voice/);
  await phone.open('#/');
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await phone.tap('Menu');
  expect(await spoken(page)).toEqual([]);
  await page.evaluate((voice) => {
    speechSynthesis.voices = [...speechSynthesis.voices, voice];
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  }, LOCAL);
  await expect(phone.control(/^Spoken calls Says/)).toBeChecked();
  await phone.tap(/^End early/);
  await expect.poll(() => spoken(page)).toEqual(['Local: Ada wins']);
});
