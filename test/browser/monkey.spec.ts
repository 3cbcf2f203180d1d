import { MODES, runMonkey } from './monkey-run';
import { expect, test } from './room';

for (const mode of MODES) {
  test(`a monkey meets no error and no dead end in ${mode.name}`, async ({ phone }) => {
    await runMonkey(phone, mode, { seed: 1, bursts: 7, taps: 25 });
  });
}

test('one seed takes the monkey down one path, bots and reloads included', async ({ newPhone }) => {
  const mode = MODES.find(({ game, digital }) => game === 'scrummy' && digital);
  const run = async () => runMonkey(await newPhone(), mode, { seed: 1, bursts: 4, taps: 25 });
  const [first, second] = await Promise.all([run(), run()]);
  expect(second).toEqual(first);
});
