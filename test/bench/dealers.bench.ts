import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { ROOT } from '../server/processes';
import { bundle } from './bundle';
import { percentile, report, slowCpu } from './measure';

const WITH_BOTS = { scrummy: 'Scrummy', scream: 'Scream!' };

/** The 95% Wilson interval of a share, in per cent. */
function interval(share, trials) {
  const spread = 1.96 ** 2 / trials;
  const half = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [-half, half].map((side) => ((100 * (share + spread / 2 + side)) / (1 + spread)).toFixed(1)).join(' to ');
}

for (const [game, name] of Object.entries(WITH_BOTS)) {
  test(`the expert at ${name}`, async ({ page }) => {
    for (const [opponent, atLeast] of [
      ['casual', 40],
      ['random', 60],
    ]) {
      const flags = ['--seats', `expert,${opponent},${opponent},${opponent}`, '--matches', '1000', '--seed', '1'];
      const { matches, finished, wins, moves } = JSON.parse(
        execFileSync(process.execPath, [`${ROOT}lib/simulate.js`, game, ...flags]),
      );
      const detail = `${interval(wins[0] / matches, matches)}; ${finished} finished, ${Math.round(moves / matches)} moves each`;
      report(`${name}: expert against three ${opponent} (${detail})`, (100 * wins[0]) / matches, '%', { atLeast });
    }
    await page.addScriptTag({ content: await bundle('dealers') });
    await slowCpu(page);
    const times = await page.evaluate((id) => dealers.expertTimes(id, 5), game);
    report(`${name}: an expert’s decision, 95th percentile`, percentile(times, 0.95), 'ms', { atMost: 100 });
  });
}

test('random moves a second', async () => {
  const script = `${await bundle('dealers')}; dealers.movesPerSecond().then((rates) => console.log(JSON.stringify(rates)))`;
  for (const [name, rate] of JSON.parse(execFileSync(process.execPath, { input: script }))) {
    report(`${name}: random moves a second, in Node, not slowed`, rate, '', { atLeast: 15_000 });
  }
});

test('prompts for each own turn', async () => {
  const tables = [
    ['moss', 'moss', 'wick'],
    ['moss', 'moss', 'moss', 'moss'],
    ['moss', 'moss', 'wick', 'juniper'],
    ['moss', 'moss', 'wick', 'juniper', 'bram'],
  ];
  const script = `${await bundle('dealers')}; dealers.promptsForEachTurn(${JSON.stringify(tables)}, 250).then((rates) => console.log(JSON.stringify(rates)))`;
  for (const [[, ...bots], always, spared] of JSON.parse(execFileSync(process.execPath, { input: script }))) {
    report(
      `Scream!: prompts a turn against ${bots.join(', ')} (${always.toFixed(2)} if asked every time)`,
      spared,
      '',
      { atMost: 1 },
    );
  }
});
