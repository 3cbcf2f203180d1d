import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { seededRandom } from '../../src/engine/random';
import { CHROMIUM_ARGS, lightestChromium } from './chromium';
import { Phone } from './phone';

/** A browser in a process group of its own, so that all of it can be killed at one stroke. */
export async function launch(profile) {
  const flags = [
    '--headless',
    '--no-first-run',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
    '--window-size=390,664',
  ];
  if (process.getuid?.() === 0 || process.env.CI) flags.push('--no-sandbox');
  const child = spawn(lightestChromium(), [...CHROMIUM_ARGS, ...flags, 'about:blank'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  const endpoint = await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => /ws:\/\/\S+/.test(chunk) && resolve(/ws:\/\/\S+/.exec(chunk)[0]));
    ended.then(() => reject(new Error('The browser did not start')));
  });
  const browser = await chromium.connectOverCDP(endpoint);
  async function kill() {
    process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    await ended;
  }
  return { page: browser.contexts()[0].pages()[0], kill };
}

/** Runs in the page: says when this many results have been written, which is before their transaction ends. */
function reportAfter(rows) {
  const { put } = IDBObjectStore.prototype;
  let written = 0;
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.apply(this, args);
    if (this.name === 'results' && ++written === rows)
      request.addEventListener('success', () => console.log('Written'));
    return request;
  };
}

/** Opens the app, and kills the browser as soon as it has written this many results. */
export async function killWhileWriting(profile, url, rows) {
  const { page, kill } = await launch(profile);
  try {
    await page.addInitScript(reportAfter, rows);
    const written = page.waitForEvent('console', {
      predicate: (message) => message.text() === 'Written',
      timeout: 120_000,
    });
    await Promise.all([written, page.goto(url, { waitUntil: 'commit' })]);
  } finally {
    await kill();
  }
}

/** Runs in the page: asks and guesses wrong without end, and reports each step once the screen shows it as saved. */
async function playOn(steps) {
  const frame = () => new Promise((resolve) => setTimeout(resolve));
  const button = (name) =>
    [...document.querySelectorAll('button')].find((found) => name.test(found.ariaLabel ?? found.textContent));
  for (let step = steps + 1; ; step++) {
    const asked = button(/^\w+, 5 cards/);
    // A kill between the two taps leaves the player picked, and tapping them again would open the catch-up.
    if (asked.ariaPressed !== 'true') asked.click();
    await frame();
    button(/^Guessed wrong$/).click();
    do await frame();
    while (!document.querySelector('[aria-label="Saved"]'));
    window.reportSaved(step);
  }
}

/** With four players who always guess wrong, the lap and the asker tell how many questions there have been. */
async function stepsShown(page) {
  const lap = Number(/\d+/.exec(await page.getByText(/^Lap \d+$/).textContent())[0]);
  const asker = await page.getByRole('heading', { level: 2 }).textContent();
  return (lap - 1) * 4 + ['Ada', 'Ben', 'Cleo', 'Dev'].findIndex((name) => asker === `${name} asks`);
}

/** Kills the browser at seeded random moments of fast play. Each time, every step shown as saved must be there. */
export async function killDuringPlay(url, kills) {
  const profile = await mkdtemp(join(tmpdir(), 'tableside-profile-'));
  const random = seededRandom(kills);
  let [match, saved] = [null, 0];
  try {
    for (let life = 0; life <= kills; life++) {
      const { page, kill } = await launch(profile);
      try {
        await page.goto(match ?? url);
        if (!match) await new Phone(page).startMatch('scruples');
        match = page.url();
        const found = await stepsShown(page);
        expect(found, `after kill ${life}`).toBeGreaterThanOrEqual(saved);

        const [enough, lateness] = [found + 1 + random(8), random(40)];
        await new Promise((resolve, reject) => {
          const report = (step) => {
            saved = Math.max(saved, step);
            if (step === enough) setTimeout(resolve, lateness);
          };
          page
            .exposeFunction('reportSaved', report)
            .then(() => page.evaluate(playOn, found))
            .catch(reject);
        });
      } finally {
        await kill();
      }
    }
    expect(saved).toBeGreaterThan(kills);
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
