// German has the longest words. SWEEP_LANGUAGE checks another language, SWEEP_SEED another path, and SCREENSHOTS keeps pictures.
import { fitFaults } from './fit';
import { expect, test } from './fixtures';
import { brokenWords, kindOfScreen, layoutFaults } from './layout';
import { installMonkey } from './monkey';
import { MODES, runMonkey } from './monkey-run';
import { stopTime } from './still-time';

const language = process.env.SWEEP_LANGUAGE ?? 'de';

test.use({ viewport: { width: 360, height: 560 } });

/** Gives a function that checks each kind of screen once. A match's screens must also fit without scrolling. */
function checker(page, name) {
  const seen = new Set();
  return async () => {
    const kind = await page.evaluate(kindOfScreen);
    if (seen.has(kind)) return;
    seen.add(kind);
    const inMatch = page.url().includes('#/match/');
    const faults = [
      ...(await page.evaluate(layoutFaults)),
      ...(await page.evaluate(brokenWords)),
      ...(inMatch ? await page.evaluate(fitFaults, { crowded: await isCrowded(page) }) : []),
    ];
    const file = `${language}-${name}-${seen.size}`.replace(/\W+/g, '-');
    expect.soft(faults, file).toEqual([]);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}.png` });
  };
}

/** The monkey may seat more than the four who must fit this screen. */
const isCrowded = (page) =>
  page.evaluate(() => [...document.querySelectorAll('[data-others]')].some((list) => list.children.length > 3));

const WAYS = MODES.flatMap((mode) =>
  mode.digital ? mode : [mode, { ...mode, flat: true, name: `${mode.name}, flat` }],
);

for (const { flat, ...mode } of WAYS) {
  test(`in ${language} on a small phone, a monkey meets no fault and all fits in ${mode.name}`, async ({
    phone,
    page,
  }) => {
    const bots = mode.digital && mode.game !== 'scruples';
    await runMonkey(
      phone,
      { ...mode, players: ['Ada', 'Ben', 'Cleo', bots ? 'Casual bot' : 'Dev'] },
      {
        seed: Number(process.env.SWEEP_SEED ?? 5),
        bursts: 120,
        taps: 1,
        calm: true,
        language,
        look: checker(page, mode.name),
        beforeTaps: () => flat && phone.tap('Lay flat on the table'),
      },
    );
  });
}

test(`in ${language} on a small phone, the pages outside a match fit`, async ({ phone, page }) => {
  await stopTime(page);
  await page.addInitScript(installMonkey, { seed: 5 });
  await phone.open();
  await phone.switchLanguage(language);
  const look = checker(page, 'page');
  const each = (page, ids) => ids.split(' ').map((id) => `${page}/${id}`);
  const routes = [
    ...['', 'settings', 'settings/file', 'rules', 'tools', 'join', 'groups', 'tonight', 'history', 'history/add'],
    ...each('tools', 'clock vote d20 starter packs meld-checker exchange'),
    ...['new', 'rules'].flatMap((page) => each(page, 'scruples scrummy scream sheet')),
    ...['learn', 'teach'].flatMap((page) => each(page, 'scruples scrummy scream')),
    ...['history/sample', ...each('history/sample', 'wins rivals records skill scores nights games players forfeits')],
    'room',
  ];
  for (const route of routes) {
    await phone.open(`#/${route}`);
    await page.evaluate(() => window.stillTime.pass(500));
    await look();
    for (let tap = 0; tap < 3 && route !== 'room'; tap++) {
      await page.evaluate(() => window.monkey.tap(1));
      await look();
    }
  }
});
