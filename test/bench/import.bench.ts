import { test } from '@playwright/test';
import { Phone } from '../browser/phone';
import { choose } from '../browser/stored';
import { median, report, slowCpu } from './measure';

const RUNS = Number(process.env.RUNS ?? 3);
const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];

/** Four of six players a match, and four matches a night. */
function matches(count) {
  return Array.from({ length: count }, (_, number) => ({
    id: (Math.imul(number + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0').repeat(4),
    date: new Date(Date.UTC(2019, 0, 1 + Math.floor(number / 4))).toISOString().slice(0, 10),
    seats: [0, 1, 2, 3].map((seat) => ({
      who: (number + seat) % 6,
      score: seat * 10 + (number % 7),
      winner: seat === 0,
    })),
  }));
}

const FILES = {
  CSV: (all) =>
    [
      'date,game,player,score,match',
      ...all.flatMap(({ id, date, seats }) =>
        seats.map(({ who, score }) => `${date},Scream!,${NAMES[who]},${score},${id}`),
      ),
    ].join('\n'),
  'BG Stats': (all) =>
    JSON.stringify({
      players: NAMES.map((name, id) => ({ id, name })),
      games: [{ id: 1, name: 'Harbour Lights', highestWins: false }],
      plays: all.map(({ id, date, seats }) => ({
        uuid: id,
        gameRefId: 1,
        playDate: `${date} 20:00:00`,
        playerScores: seats.map(({ who, score, winner }) => ({
          playerRefId: who,
          score: `${score}+0`,
          winner,
          rank: 0,
        })),
      })),
    }),
  backup: (all) =>
    JSON.stringify({
      ...{ app: 'tableside', format: 1, createdAt: 0, part: 1, parts: 1, nights: [], packs: [], memos: [] },
      players: NAMES.map((name, colour) => ({ id: name, name, colour, archived: false })),
      matches: all.map(({ id, date, seats }) => ({
        id,
        result: {
          ...{ id, game: 'scream', title: 'Scream!', lowestWins: true, night: date, at: Date.parse(date) },
          ...{ minutes: 20, status: 'played', digital: false },
          seats: seats.map(({ who, score, winner }, seat) => ({ player: NAMES[who], score, place: seat + 1, winner })),
        },
      })),
    }),
};

/** Timed in the page: from choosing the file to the preview, plus from the tap to "done". */
async function timeImport(browser, file) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const phone = new Phone(await context.newPage());
  await phone.open('#/settings');
  await slowCpu(phone.page);
  await phone.page.evaluate(() => {
    window.timed = new Promise((resolve) => {
      const button = (name) =>
        [...document.querySelectorAll('dialog button:enabled')].find(({ textContent }) => name.test(textContent));
      const shown = (name) =>
        new Promise((found) =>
          new MutationObserver(() => button(name) && found(button(name))).observe(document.body, {
            subtree: true,
            childList: true,
            attributes: true,
          }),
        );
      const time = async () => {
        let longest = 0;
        new PerformanceObserver((tasks) => {
          longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
        }).observe({ type: 'longtask' });
        const start = performance.now();
        const confirm = await shown(/^(Import|Restore) [\d,]+ matches/);
        setTimeout(() => confirm.click());
        await shown(/^Done$/);
        resolve({ ms: performance.now() - start, longest });
      };
      addEventListener('change', time, { capture: true, once: true });
    });
  });
  await choose(phone, file);
  const timed = await phone.page.evaluate(() => window.timed);
  await context.close();
  return timed;
}

// Chromium slows only the page's own thread, so the worker that parses the file runs at full speed.
for (const [kind, write] of Object.entries(FILES)) {
  test(`importing ${kind}`, async ({ browser }) => {
    const figures = [];
    for (const count of [1000, 10_000]) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push(await timeImport(browser, write(matches(count))));
      figures.push({ ms: median(runs.map(({ ms }) => ms)), longest: median(runs.map(({ longest }) => longest)) });
      report(`Import of ${count.toLocaleString('en-GB')} matches, ${kind}`, figures.at(-1).ms, 'ms');
    }
    const [small, large] = figures;
    report(`Import of 10,000 against 1,000, ${kind}`, large.ms / small.ms, '×', { atMost: 12 });
    report(`Longest stall in an import of 10,000, ${kind} (0 if under 50 ms)`, large.longest, 'ms', { atMost: 200 });
  });
}
