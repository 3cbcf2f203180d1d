import { expect, test } from 'vitest';
import { Phone } from './phones';
import { people } from './rows';

const table = (...names) =>
  ['date,game,player,score', ...names.map((name, at) => `2026-12-18,Darts,${name},${at}`)].join('\n');

test('a name typed without its accent is taken for the player who has it', async () => {
  const phone = await Phone.with(people('c:Chloé'));
  await phone.bringIn(table('Chloe', 'Ben'));
  expect(phone.names()).toEqual(['Ben', 'Chloé']);
});

test('with both spellings in a file, they are two people, and the exact one is the known player', async () => {
  const phone = await Phone.with(people('r:René'));
  await phone.bringIn(table('Rene', 'René'));
  expect(phone.names()).toEqual(['Rene', 'René']);
  expect((await phone.history())[0].seats[1].player).toBe('r');
});
