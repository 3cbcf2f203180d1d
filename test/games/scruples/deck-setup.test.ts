import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/random';
import { buildDeckSetup } from '../../../src/games/scruples/dealer/deck-setup';

test.each([
  ['Would you lie?', 'own-17fo0frfr0edg'],
  ['Zoë’s 🦊 نور?', 'own-98wxebdumusd'],
])('the dilemma "%s" has the id that format 1 stored for it', (text, id) => {
  const request = { family: false, builtIn: true, topUp: true, texts: [text], recent: [] };
  expect(buildDeckSetup(request, 1, seededRandom(1)).value.own).toEqual([{ id, text }]);
});
