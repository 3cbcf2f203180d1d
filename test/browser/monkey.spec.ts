import { test } from './fixtures';
import { MODES, runMonkey } from './monkey-run';

test.use({ serviceWorkers: 'block' });

for (const mode of MODES) {
  test(`a monkey meets no error and no dead end in ${mode.name}`, async ({ phone }) => {
    await runMonkey(phone, mode, { seed: 1, bursts: 7, taps: 25 });
  });
}
