import { afterAll, expect, test } from 'vitest';
import { kindOfScreen } from '../browser/layout';
import { MODES, runMonkey } from '../browser/monkey-run';
import { Phone } from '../browser/phone';
import { launchTableside } from '../server/processes';
import { phoneContext } from './open-phone';

const server = await launchTableside();
afterAll(() => server.stop());

async function newPhone() {
  return new Phone(await (await phoneContext(server.url, { serviceWorkers: 'block' })).newPage());
}

test.each(MODES)('a long run of the monkey meets no error and no dead end in $name', async (mode) => {
  const phone = await newPhone();
  await runMonkey(phone, mode, { seed: 2, bursts: 50, taps: 40 });
  expect(phone.faults).toEqual([]);
});

test.each(MODES)(
  'every kind of screen that the monkey finds in $name passes axe and fits every phone',
  async (mode) => {
    const phone = await newPhone();
    const seen = new Set();
    const faults = [];
    async function look() {
      const kind = await phone.page.evaluate(kindOfScreen);
      if (seen.has(kind)) return;
      seen.add(kind);
      const text = (await phone.page.locator('body').innerText()).replace(/\s+/g, ' ').slice(0, 200);
      for (const fault of [...(await phone.axeFaults()), ...(await phone.layoutFaults())])
        faults.push(`${fault} [${text}]`);
    }
    await runMonkey(phone, mode, { seed: 3, bursts: 150, taps: 2, look });
    expect(faults).toEqual([]);
    expect(seen.size).toBeGreaterThan(5);
  },
);
