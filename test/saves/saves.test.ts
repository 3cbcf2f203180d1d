import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findDamage } from '../../src/features/data/backup/damage';
import { GAMES } from '../../src/games';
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
