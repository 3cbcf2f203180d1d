import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decide } from '../../../src/engine/action';
import { startPosition } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { dealer } from '../../../src/games/scream/dealer';
import { referee } from '../../../src/games/scream/rules';
import { parseMatch } from '../../../src/match/parse-match';
import { loadMatch } from '../../../src/storage/match-saver';
import { Phone } from '../../storage/phones';

function cardsDealt(seats, options) {
  const ruleSet = { referee, dealer };
  const opening = { seats, starter: 0, options: v.parse(referee.options, options), deck: v.parse(dealer.setup, {}) };
  const world = { random: seededRandom(1), now: 0 };
  return decide(ruleSet, startPosition(ruleSet, opening), { kind: 'deal' }, world).value.position.hidden.cards.values
    .length;
}

test('a new match is dealt from six sets, also with house rules remembered from before there was a choice', () => {
  expect([cardsDealt(4, {}), cardsDealt(5, { rounds: 3, actionStakes: 'full' })]).toEqual([65, 78]);
  expect([cardsDealt(4, { sets: 5 }), cardsDealt(5, { sets: 8 })]).toEqual([52, 104]);
});

test('a match of the first release keeps five sets', async () => {
  const phone = await Phone.open();
  await phone.bringIn(readFileSync(new URL('../../saves/v1/backup.json', import.meta.url), 'utf8'));
  const opened = await parseMatch(await loadMatch(phone.store, 'scream-digital-open'));
  expect(opened.value.log.start.state.options.sets).toBe(5);
});
