import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/engine/action';
import { range } from '../../../src/engine/lists';
import { startPosition } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { dealer } from '../../../src/games/scruples/dealer';
import { buildDeckSetup, shuffleDilemmas } from '../../../src/games/scruples/dealer/deck-setup';
import { LONGEST_REASON } from '../../../src/games/scruples/dealer/schemas';
import { DILEMMAS } from '../../../src/games/scruples/dilemmas';
import { TOPIC_IDS } from '../../../src/games/scruples/dilemmas/built-in';
import { BOLD_DILEMMAS } from '../../../src/games/scruples/dilemmas/english';
import { referee } from '../../../src/games/scruples/rules';
import { ADA, BEN, CLEO, DEV } from './table';

const ruleSet = { referee, dealer };
const texts = (count) => range(count).map((number) => `Would you, number ${number}?`);
const request = { family: false, builtIn: false, topUp: false, texts: [], recent: [] };
const packSetup = (count) => buildDeckSetup({ ...request, texts: texts(count) }, 0, seededRandom(1)).value;

function dealt({ deck = v.parse(dealer.setup, {}), ...options } = {}) {
  const world = { random: seededRandom(7), now: 0 };
  const at = (position, entries) => {
    const act = (action) => {
      const decided = decide(ruleSet, position, action, world);
      if (!decided.ok) throw new Error(decided.reason);
      return at(decided.value.position, decided.value.entries);
    };
    const [mover] = dealer.waitingFor(position);
    const move = (move, seat = mover) => act({ kind: 'move', moves: [{ seat, move }] });
    const { hands, held } = position.hidden;
    const reply = held[position.state.table.turn];
    return {
      ...position,
      entries,
      mover,
      isPrivate: dealer.isPrivate(position, mover),
      moves: dealer.moves(position, mover).map(({ type }) => type),
      view: (viewer) => dealer.view(position, viewer),
      act,
      move,
      tap: (...events) => act({ kind: 'tap', events }),
      ask: (seat) => move({ type: 'ask', card: hands[mover][0], seat }),
      guessRight: () => move({ type: 'answer', reply }),
      guessWrong: () => move({ type: 'answer', reply: reply === 'yes' ? 'no' : 'yes' }),
      carryOn: () => move({ type: 'carry-on' }),
    };
  };
  const opening = { seats: 3, starter: ADA, options: v.parse(referee.options, options), deck };
  return at(startPosition(ruleSet, opening), []).act({ kind: 'deal' });
}

describe('a turn', () => {
  const table = dealt();

  test('a right guess replaces only the reply card, and a wrong one both', () => {
    const kept = table.hidden.hands[ADA].slice(1);
    const right = table.ask(BEN).guessRight().view(ADA);
    const wrong = table.ask(BEN).guessWrong().view(ADA);
    expect(right.hand.map(({ id }) => id)).toEqual(kept);
    expect(wrong.hand.map(({ id }) => id)).toEqual([...kept, table.hidden.dilemmas.stock[0]]);
    expect([right.held, wrong.held]).toEqual([table.hidden.replies.stock[0], table.hidden.replies.stock[0]]);
  });

  test('needs the phone to itself only for choosing the dilemma', () => {
    const asked = table.ask(BEN);
    const stages = [table, asked, asked.move({ type: 'plead' }), asked.guessWrong(), asked.guessWrong().carryOn()];
    expect(stages.map(({ mover, isPrivate }) => [mover, isPrivate])).toEqual([
      [ADA, true],
      [BEN, false],
      [ADA, false],
      [ADA, false],
      [BEN, true],
    ]);
  });

  test('shows the reply card only once the answer is in, with the reason if one was typed', () => {
    const asked = table.ask(BEN);
    expect(asked.view(BEN).answer).toBeNull();
    expect(
      asked.move({ type: 'answer', reply: 'depends', reason: ' who is  watching ' }).view('table').answer,
    ).toMatchObject({
      held: table.hidden.held[ADA],
      reason: 'who is watching',
    });
  });

  test('keeps a reason that can be read back, though composing its letters makes it longer', () => {
    const { entries } = table
      .ask(BEN)
      .move({ type: 'answer', reply: 'depends', reason: '\u095B'.repeat(LONGEST_REASON) });
    expect(v.is(dealer.seen, entries[0].seen)).toBe(true);
  });

  test('after a Fifth the same dilemma goes to someone who must answer', () => {
    const pleaded = table.ask(BEN).move({ type: 'plead' });
    expect(() => pleaded.move({ type: 'redirect', seat: BEN })).toThrow('ask-someone-else');
    const redirected = pleaded.move({ type: 'redirect', seat: CLEO });
    expect(redirected.view('table').dilemma.id).toBe(table.hidden.hands[ADA][0]);
    expect(() => redirected.move({ type: 'plead' })).toThrow('one-fifth-a-question');
  });

  test('nobody plays a card that they do not hold, or taps what the dealer decides', () => {
    expect(() => table.move({ type: 'ask', card: table.hidden.hands[BEN][0], seat: CLEO })).toThrow('not-in-hand');
    expect(() => table.tap({ type: 'answered', asker: ADA, seat: BEN, matched: true })).toThrow('dealers-job');
    expect(() => table.tap({ type: 'hand-set', seat: ADA, cards: 0 })).toThrow('dealers-job');
  });

  test('an empty pile is rebuilt from its discards', () => {
    const after = dealt({ deck: packSetup(16) })
      .ask(BEN)
      .guessWrong()
      .carryOn()
      .ask(ADA)
      .guessWrong();
    expect(after.entries.map(({ seen }) => seen.type)).toEqual([
      'replied',
      'reshuffled',
      'drew-dilemmas',
      'drew-reply',
    ]);
    expect(after.hidden.hands.map((hand) => hand.length)).toEqual([5, 5, 5]);
  });
});

test('logs and views hold the id of a built-in dilemma, and the text of one from a pack', () => {
  const builtIn = dealt().ask(BEN);
  const { card } = builtIn.hidden.read;
  expect(builtIn.entries[1].seen).toStrictEqual({ type: 'read', seat: ADA, card });
  expect(builtIn.view(BEN).dilemma).toStrictEqual({ id: card });
  expect(builtIn.view(BEN).hand).toStrictEqual(builtIn.hidden.hands[BEN].map((id) => ({ id })));

  const own = dealt({ deck: packSetup(16) }).ask(BEN);
  expect(own.entries[1].seen.text).toMatch(/^Would you, number/);
  expect(own.view(BEN).dilemma.text).toBe(own.entries[1].seen.text);
});

describe('an upsetting card', () => {
  const table = dealt({ deck: packSetup(16) });
  const [card] = table.hidden.hands[ADA];

  test.each([
    ['its holder', table.move({ type: 'swap', card })],
    ['the one who is asked', table.ask(BEN).move({ type: 'put-away' })],
  ])('is put out of the match by %s, and the asker draws another', (_, after) => {
    expect(after.hidden.putAway).toEqual([card]);
    expect([after.mover, after.hidden.hands[ADA].length]).toEqual([ADA, 5]);
    expect(after.moves).not.toContain('swap');
    expect(() => after.move({ type: 'swap', card: after.hidden.hands[ADA][0] })).toThrow('no-spare-card');
  });
});

test('the verdict is public, and then the winner picks the card in private', () => {
  const counted = dealt()
    .ask(BEN)
    .guessWrong()
    .act({ kind: 'call', seat: ADA, id: 'challenge' })
    .carryOn()
    .carryOn()
    .tap({ type: 'chips-counted', halos: 2, pitchforks: 1 });
  const choosing = counted.carryOn();
  expect([counted.isPrivate, choosing.isPrivate, choosing.mover]).toEqual([false, true, BEN]);
  const card = choosing.hidden.hands[BEN][2];
  const given = choosing.move({ type: 'give', card });
  expect(given.state.hands).toEqual([6, 4, 5]);
  expect(given.hidden.hands[ADA]).toContain(card);
  expect(JSON.stringify(given.entries.map(({ event, seen }) => [event, seen]))).not.toContain(card);
});

test('a call stops waiting for an asker who has left', () => {
  const called = dealt().ask(BEN).guessWrong().act({ kind: 'call', seat: CLEO, id: 'challenge' });
  const left = called.tap({ type: 'left', seat: ADA });
  expect([called.mover, left.mover]).toEqual([ADA, CLEO]);
  expect(left.carryOn().state.stage).toMatchObject({ name: 'accusation', challenger: CLEO, defendant: BEN });
});

test('a joiner is dealt in while there are dilemmas enough', () => {
  const joining = { type: 'joined', seat: DEV, after: ADA };
  expect(dealt().tap(joining).view(DEV).hand).toHaveLength(5);
  expect(() => dealt({ deck: packSetup(18) }).tap(joining)).toThrow('too-few-dilemmas');
});

describe('choosing the dilemmas', () => {
  const random = seededRandom(3);
  const pile = (choices) => shuffleDilemmas(buildDeckSetup({ ...request, ...choices }, 24, random).value, 20, random);
  const fromPacks = (cards) => cards.filter((id) => id.startsWith('own-')).length;

  test('holds only family dilemmas for a family table', () => {
    const family = DILEMMAS.filter((dilemma) => dilemma.family).map(({ id }) => id);
    expect(pile({ builtIn: true, family: true }).sort()).toEqual(family.sort());
  });

  test('refuses a small pack with the number that is missing, not counting repeats', () => {
    const small = { ...request, texts: [...texts(10), ...texts(10)] };
    expect(buildDeckSetup(small, 24, random)).toMatchObject({ ok: false, reason: 'pack-too-small', number: 14 });
  });

  test('deals a topped-up pack first, and then has every built-in dilemma before any repeat', () => {
    const cards = pile({ texts: texts(15), topUp: true });
    expect([new Set(cards).size, fromPacks(cards.slice(0, 20))]).toEqual([267, 15]);
  });

  test('gives a chosen pack every other card, even once all of it has been seen', () => {
    const recent = packSetup(10).own.map(({ id }) => id);
    for (const choices of [{ builtIn: true }, { builtIn: true, recent }, { topUp: true, recent }])
      expect(fromPacks(pile({ texts: texts(10), ...choices }).slice(0, 20))).toBe(10);
  });

  test('deals the bold pack only when it is switched on, and then like any pack', () => {
    const bold = (cards) => cards.filter((id) => BOLD_DILEMMAS.some((dilemma) => dilemma.id === id)).length;
    expect(bold(pile({ builtIn: true }))).toBe(0);
    expect(bold(pile({ builtIn: true, bold: true }).slice(0, 20))).toBe(10);
    expect(pile({ bold: true })).toHaveLength(60);
  });

  test('holds only the chosen topics, and refuses too few of them', () => {
    const allBut = (...kept) => TOPIC_IDS.filter((id) => !kept.includes(id));
    const wanted = DILEMMAS.filter(({ topic }) => topic === 'Love' || topic === 'Work').map(({ id }) => id);
    expect(pile({ builtIn: true, leftOut: allBut('love', 'work') }).sort()).toEqual(wanted.sort());
    expect(buildDeckSetup({ ...request, builtIn: true, leftOut: allBut('love') }, 24, random).number).toBe(10);
  });

  test('puts recently seen dilemmas last, the most recent at the very bottom', () => {
    const recent = DILEMMAS.slice(0, 60).map(({ id }) => id);
    const cards = pile({ builtIn: true, recent });
    expect(cards.slice(-60, -30).sort()).toEqual(recent.slice(0, 30).sort());
    expect(cards.slice(-30).sort()).toEqual(recent.slice(30).sort());
  });
});

test('someone who comes back is dealt a new hand at their own seat', () => {
  const table = dealt().tap({ type: 'left', seat: BEN }).tap({ type: 'joined', seat: BEN, after: CLEO });
  expect(table.hidden.hands.map((hand) => hand.length)).toEqual([5, 5, 5]);
  expect(table.hidden.held.map(Boolean)).toEqual([true, true, true]);
});

test('a digital deck follows every turn', () => {
  expect(() => dealt().tap({ type: 'way-changed', lighter: true })).toThrow('dealers-job');
});
