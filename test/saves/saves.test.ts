import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findDamage } from '../../src/features/data/backup/damage';
import { receiveNight } from '../../src/features/groups/night/receive';
import { GAMES } from '../../src/games';
import { readNightLink } from '../../src/interchange/link/night';
import { ResultSchema } from '../../src/records/schemas';
import { databaseWith, Phone } from '../storage/phones';
import { openEverything } from './opened';

const SAMPLES = readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));
const file = (sample, name) => readFileSync(new URL(`${sample}/${name}.json`, import.meta.url), 'utf8');

describe.each(SAMPLES)('the frozen sample %s', (sample) => {
  const expected = JSON.parse(file(sample, 'expected'));

  test('opens as a database that its release left behind', async () => {
    const { version, stores, tables } = JSON.parse(file(sample, 'database'));
    const phone = await Phone.open({ name: await databaseWith([tables], version, stores) });
    expect(await openEverything(phone)).toEqual(expected);
    expect(await findDamage(phone.store)).toEqual([]);
  });

  test('restores as a backup', async () => {
    const phone = await Phone.open();
    await phone.bringIn(file(sample, 'backup'));
    expect(await openEverything(phone)).toEqual(expected);
  });
});

test('the samples hold an open and a finished match of every game and mode, and this version of the database', () => {
  const frozen = SAMPLES.flatMap((sample) => Object.keys(JSON.parse(file(sample, 'expected')).matches));
  const modes = GAMES.flatMap(({ id, loadDealer }) => [`${id}-real`, ...(loadDealer ? [`${id}-digital`] : [])]);
  expect(frozen).toEqual(expect.arrayContaining(modes.flatMap((mode) => [`${mode}-open`, `${mode}-finished`])));
  expect(SAMPLES.map((sample) => JSON.parse(file(sample, 'database')).version)).toContain(new Phone().db.verno);
});

test.each(SAMPLES.slice(1))('the night link of %s brings its group’s matches of that night', async (sample) => {
  const sent = readNightLink(readFileSync(new URL(`${sample}/night-link.txt`, import.meta.url), 'utf8')).value;
  const phone = await Phone.open();
  await receiveNight(phone.store, sent, null, [], 'Fridays');
  // `moved` is in the other group. `corrected` was moved off this night, and goes along so that the move does.
  const ofTheNight = JSON.parse(file(sample, 'expected')).results.filter(
    (result) =>
      result.startsWith('corrected:') || (result.includes(`: ${sent.night},`) && !result.startsWith('moved:')),
  );
  expect(ofTheNight.length).toBeGreaterThan(4);
  expect((await openEverything(phone)).results).toEqual(ofTheNight);
});

test('the sample of format 2 holds groups, every kind of result, and tombstones that stay out of sight', () => {
  const { tables } = JSON.parse(file('v2', 'database'));
  const kinds = new Set(tables.results.map(({ kind = 'individual' }) => kind));
  expect([...kinds].sort()).toEqual([...ResultSchema.entries.kind.wrapped.options].sort());
  expect(tables.groups).toHaveLength(2);
  for (const table of ['edits', 'players', 'packs']) expect(tables[table].some(({ deleted }) => deleted)).toBe(true);
  expect(file('v2', 'expected')).not.toMatch(/Gone|deleted:/);
});
