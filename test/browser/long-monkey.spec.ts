import { expect, test } from './fixtures';
import { kindOfScreen } from './layout';
import { MODES, runMonkey } from './monkey-run';

test.describe.configure({ timeout: 600_000 });

for (const mode of MODES) {
  test(`a long run of the monkey meets no error and no dead end in ${mode.name}`, async ({ phone }) => {
    await runMonkey(phone, mode, { seed: 2, bursts: 50, taps: 40 });
  });

  test(`every kind of screen that the monkey finds in ${mode.name} passes axe and fits every phone`, async ({
    phone,
  }) => {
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
  });
}
