import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decide } from '../../../src/engine/action';
import { hintFor } from '../../../src/engine/coach';
import { sum } from '../../../src/engine/lists';
import { startPosition } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { dealer } from '../../../src/games/scruples/dealer';
import { REPLIES } from '../../../src/games/scruples/dealer/schemas';
import { referee } from '../../../src/games/scruples/rules';

const [ADA, BEN, CLEO] = [0, 1, 2];
const ruleSet = { referee, dealer };
const world = { random: seededRandom(1), now: 0 };
const act = (position, action) => decide(ruleSet, position, action, world).value.position;
const play = (position, seat, move) => act(position, { kind: 'move', moves: [{ seat, move }] });
const ask = (position, asker, seat) =>
  play(position, asker, { type: 'ask', card: position.hidden.hands[asker][0], seat });

test('the coach counts the reply cards seen, and who has given the wanted answer', () => {
  const opening = { seats: 3, starter: ADA, options: v.parse(referee.options, {}), deck: v.parse(dealer.setup, {}) };
  const dealt = act(startPosition(ruleSet, opening), { kind: 'deal' });
  const [adas, bens, cleos] = dealt.hidden.held;
  const answered = play(ask(dealt, ADA, CLEO), CLEO, { type: 'answer', reply: bens });
  const bensTurn = play(answered, BEN, { type: 'carry-on' });
  expect(hintFor(dealer, bensTurn, BEN).choice).toMatchObject({
    wanted: bens,
    records: [
      { seat: CLEO, answers: 1, hits: 1 },
      { seat: ADA, answers: 0, hits: 0 },
    ],
  });

  const { unseen } = hintFor(dealer, ask(bensTurn, BEN, CLEO), CLEO).choice;
  for (const reply of REPLIES) {
    const seen = [adas, cleos].filter((card) => card === reply).length;
    expect(unseen.find((each) => each.reply === reply).copies).toBe(12 - seen);
  }
  expect(sum(unseen.map(({ share }) => share))).toBeCloseTo(1);
});
