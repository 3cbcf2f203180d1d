import { execFileSync } from 'node:child_process';
import { test } from '../browser/fixtures';
import { playedAgainstBots } from '../browser/played-match';
import { ROOT } from '../server/processes';
import { bundle } from './bundle';
import { median, percentile, report, slowCpu } from './measure';

const GAMES = {
  scream: { name: 'Scream!', unit: 'points', scale: 1 },
  scrummy: { name: 'Scrummy', unit: 'wins in 100', scale: 100 },
};
const MATCHES = 1000;
/** With this many cases, luck alone moves a share by up to 5 points, as one standard error. */
const ENOUGH_CASES = 100;

/** Runs in the page: how long from a tap on the control until the selector matches, and the longest frame meanwhile. */
function timeTap([control, selector]) {
  const began = performance.now();
  let [last, stall] = [began, 0];
  control.click();
  return new Promise((resolve) => {
    requestAnimationFrame(function look() {
      const shown = document.querySelector(selector);
      const now = performance.now();
      [last, stall] = [now, Math.max(stall, now - last)];
      if (shown) resolve({ time: now - began, stall });
      else requestAnimationFrame(look);
    });
  });
}

async function timed(phone, control, selector) {
  return phone.page.evaluate(timeTap, [await phone.control(control).elementHandle(), selector]);
}

for (const [id, { name, unit, scale }] of Object.entries(GAMES)) {
  test(`the coach’s estimates at ${name}`, async () => {
    const print = 'then((found) => console.log(JSON.stringify(found)))';
    const script = `${await bundle('coach')}; coach.judgeMatches('${id}', ${MATCHES}, 1).${print}`;
    const { costs, chances } = JSON.parse(execFileSync(process.execPath, { input: script }));
    for (const [chance, tenths] of Object.entries(chances)) {
      const counted = tenths.filter(({ cases }) => cases >= ENOUGH_CASES);
      const cases = counted.reduce((total, tenth) => total + tenth.cases, 0);
      const gap = Math.max(...counted.map(({ said, happened }) => Math.abs(said - happened)));
      report(`${name}: "${chance}", widest gap in ${counted.length} tenths of ${cases} cases`, 100 * gap, 'points', {
        atMost: 10,
      });
    }
    const [random, casual, expert] = [costs.random, costs.casual, costs.expert].map((cost) => cost * scale);
    report(`${name}: mean cost of a random bot’s decision`, random, unit, { atLeast: casual });
    report(`${name}: mean cost of a casual bot’s decision`, casual, unit, { atLeast: expert });
    report(`${name}: mean cost of an expert’s decision`, expert, unit);
  });

  test(`the coach’s speed at ${name}`, async ({ phone, page, browser }) => {
    await playedAgainstBots(phone, id, 1);
    await phone.reload();
    await phone.control('Review').waitFor();
    await slowCpu(page);
    const review = await timed(phone, 'Review', '.review-moment');
    report(`${name}: from a tap to the review`, review.time, 'ms', { atMost: 2000 });
    report(`${name}: the longest frame meanwhile`, review.stall, 'ms', { atMost: 200 });

    await phone.tap('Back', /^Undo/);
    await page.waitForTimeout(2000);
    const taps = [];
    for (let tap = 0; tap < 5; tap++) {
      taps.push((await timed(phone, 'Hint', '.coach-title')).time);
      await phone.tap('Close');
    }
    report(`${name}: from a tap to a hint, the first`, taps[0], 'ms');
    report(`${name}: from a tap to a hint, median of 5`, median(taps), 'ms', { atMost: 100 });

    const blank = await browser.newPage();
    await blank.addScriptTag({ content: await bundle('coach') });
    await slowCpu(blank);
    const times = await blank.evaluate((game) => coach.hintTimes(game, 2), id);
    await blank.close();
    report(`${name}: working out a hint, 95th percentile`, percentile(times, 0.95), 'ms', { atMost: 100 });
    report(`${name}: working out a hint, the slowest of ${times.length}`, Math.max(...times), 'ms', { atMost: 100 });
  });
}

test('rounds of Scream! that casual bots end by a scream', () => {
  for (const seats of [2, 3, 4, 5]) {
    const flags = ['--seats', Array(seats).fill('casual').join(), '--matches', String(MATCHES / 4), '--seed', '1'];
    const { rounds, screams } = JSON.parse(
      execFileSync(process.execPath, [`${ROOT}lib/simulate.js`, 'scream', ...flags]),
    );
    report(
      `Scream!: of ${rounds} rounds among ${seats} casual bots, ended by a scream`,
      (100 * screams) / rounds,
      '%',
      {
        atLeast: 90,
      },
    );
  }
});
