import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Phone } from '../browser/phone';
import { choose } from '../browser/stored';
import { bggPage, listedAs, workbook, workbookParts, zipped } from '../interchange/writers';
import { bundle } from './bundle';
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
  workbook: (all) =>
    workbook({
      Log: [
        ['Date', 'Game', ...NAMES],
        ...all.map(({ date, seats }) => [
          new Date(date),
          'Scream!',
          ...NAMES.map((_, column) => seats.find(({ who }) => who === column)?.score ?? null),
        ]),
      ],
    }),
  BoardGameGeek: (all) =>
    bggPage(
      all.map(({ date, seats }, id) => ({
        id,
        date,
        players: seats.map(({ who, score, winner }) => ({ name: NAMES[who], score, win: Number(winner) })),
      })),
    ),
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

/** Timed in the page: from choosing the file to "done", with each button tapped as soon as it shows. */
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
        shown(/^Go on with/).then((goOn) => setTimeout(() => goOn.isConnected && goOn.click()));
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

/** Reads a file in a Node process of its own, whose heap may not pass `heap` MB. */
function timeRefusal(code, file, heap) {
  const path = test.info().outputPath('file');
  writeFileSync(path, file);
  const input = `${code}; refusals.measure(require('node:fs').readFileSync(${JSON.stringify(path)}))`;
  return JSON.parse(execFileSync(process.execPath, [`--max-old-space-size=${heap}`], { input }));
}

test('refusing what is past a limit', async () => {
  const code = await bundle('refusals');
  const swollen = zipped({ ...workbookParts({ Log: [] }), 'xl/sharedStrings.xml': ' '.repeat(300e6) });
  for (const [name, file, reason] of [
    ['A workbook that unpacks to 300 MB', swollen, 'too-large'],
    ['The same, listed as 99 MB', listedAs(swollen, 99e6), 'broken-workbook'],
  ]) {
    const refused = timeRefusal(code, file, 64);
    expect(refused.reason).toBe(reason);
    report(`${name}: refused in`, refused.milliseconds, 'ms', { atMost: 3000 });
    report(`${name}: most memory of the process`, refused.megabytes, 'MB', { atMost: 300 });
  }

  const row = '2026-12-18,Go,1,2,3,4\n';
  const [justPast, farPast] = [100_001, Math.floor(99.9e6 / row.length)].map((rows) =>
    timeRefusal(code, `date,game,Ada,Ben,Cleo,Dev\n${row.repeat(rows)}`, 1000),
  );
  expect([justPast.reason, farPast.reason]).toEqual(['too-many-matches', 'too-many-matches']);
  report('A CSV of 100,001 matches: refused in', justPast.milliseconds, 'ms');
  report('A CSV of 100 MB: refused in', farPast.milliseconds, 'ms');
});
