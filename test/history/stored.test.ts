import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { storedResults } from '../../src/features/history/stored';
import { db } from '../../src/storage/database';
import { result } from './results';

test('a history of more than a page is read whole and in order, and followed only while it is shown', async () => {
  const results = Array.from({ length: 1600 }, (_, index) =>
    result(index < 3 ? '2026-02-01' : '2026-01-01', 'Go', 'ada*'),
  );
  await db.results.bulkPut([...results, { id: 'match-0750-torn' }]);
  const [all, night] = [storedResults(), storedResults('2026-02-01')];
  const stops = [all, night].map((read) => read.subscribe(() => undefined));
  const until = (check) => vi.waitFor(check, { timeout: 50_000 });

  await until(() => expect(all.value && night.value).not.toBeNull());
  expect(all.value).toEqual({ results: [...results.slice(3), ...results.slice(0, 3)], damaged: 1, unreadable: false });
  expect(night.value.results).toEqual(results.slice(0, 3));

  await db.results.delete(results.at(-1).id);
  await until(() => expect(all.value.results).toHaveLength(1599));

  for (const stop of stops) stop();
  expect(all.value).toBeNull();
});
