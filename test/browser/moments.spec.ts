import { ask } from './any-match';
import { expect, test } from './fixtures';

test.use({
  viewport: { width: 390, height: 664 },
  contextOptions: { reducedMotion: 'no-preference' },
});

/** Runs in the page before the app. Notes each note that sounds, and each animation that starts. */
function listen() {
  Object.assign(window, { notes: [], motions: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.notes.push(this.type);
    start.call(this, at);
  };
  addEventListener('animationstart', ({ animationName }) => window.motions.push(animationName), true);
}

test.beforeEach(({ page }) => page.addInitScript(listen));

const forget = (page) => page.evaluate(() => void Object.assign(window, { notes: [], motions: [] }));

async function expectMoment(page, motion, wave) {
  await expect.poll(() => page.evaluate('window.motions')).toContain(motion);
  await expect.poll(() => page.evaluate('window.notes')).toContain(wave);
  await forget(page);
}

test('the die tumbles and rattles, and in silence with the sound off', async ({ phone, page }) => {
  await phone.startMatch('scrummy');
  await phone.tap('Roll for Ada');
  await expectMoment(page, 'die-tumble', 'triangle');
  await phone.tap('Menu', 'Sound', 'Close', 'Next: Ben rolls');
  await expect(page.locator('[data-announcer]')).toContainText('Ben rolled');
  await expect.poll(() => page.evaluate('window.motions')).toContain('die-tumble');
  expect(await page.evaluate('window.notes')).toEqual([]);
});

test('the last seconds tick, the chips flip on three, and a win is an event', async ({ phone, page }) => {
  await page.clock.install();
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await phone.tap(/^Challenge/, /^Cleo/);
  await forget(page);
  await page.clock.fastForward(25_000);
  await expectMoment(page, 'clock-beat', 'square');
  await phone.tap('Ben’s turn to defend', 'Go to the vote', 'Count to three');
  await phone.tap('3');
  await expectMoment(page, 'chip-flip', 'triangle');
  await phone.tap('Done', 'Menu');
  await forget(page);
  await phone.tap(/^End early/);
  await expectMoment(page, 'confetti-fall', 'triangle');
});

test('a scream fills the screen', async ({ phone, page }) => {
  await phone.startMatch('scream');
  await phone.tap('Scream!', 'Ben');
  await expectMoment(page, 'scream-overlay', 'sawtooth');
});

test('a face-up card flips once, and not again as it lights up', async ({ phone, page }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true });
  await phone.tap('Show my cards', 'Ready', 'Show my cards');
  const discard = await page.locator('[data-place="discards"] .scream-face').elementHandle();
  await phone.tap('Ready');
  await expect(page.getByRole('button', { name: /^Top of the discards/ })).toBeVisible();
  expect(await discard.evaluate((face) => face.isConnected)).toBe(true);
});

test('only the drawn card travels when the cover comes down', async ({ phone, page }) => {
  await phone.startMatch('scream', { digital: true });
  await phone.tap(...Array(4).fill(['Show my cards', 'Ready']).flat());
  await page.evaluate(() => {
    window.travelled = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      if (this.dataset.card) window.travelled.push(this.lastChild.ariaLabel);
      return animate.apply(this, how);
    };
  });
  await phone.tap('Draw');
  await expect.poll(() => page.evaluate('window.travelled')).toEqual(['In Ada’s hand: face down']);
});
