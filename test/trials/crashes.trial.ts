import { onTestFinished, test } from 'vitest';
import { killDuringPlay } from '../browser/crashes';
import { launchTableside } from '../server/processes';

test('every step shown as saved outlives 100 killed browsers', { timeout: 1_500_000 }, async () => {
  const server = await launchTableside();
  onTestFinished(() => server.stop());
  await killDuringPlay(server.url, 100);
});
