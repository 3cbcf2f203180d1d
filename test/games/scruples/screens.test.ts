import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { catchUpEvents } from '../../../src/games/scruples/ui/catch-up-events';
import { NOTHING_ENTERED } from '../../../src/games/scruples/ui/draft';
import { spokenCall } from '../../../src/games/scruples/ui/spoken-calls';
import { messages } from '../../../src/locales/en-GB/scruples.po';
import { ADA, BEN, CLEO, DEV, scruples } from './table';

i18n.load('en-GB', messages);

const name = (seat) => ['Ada', 'Ben', 'Cleo', 'Dev'][seat];
const PARTIES = { challenger: ADA, defendant: CLEO };
const CHALLENGED = { type: 'challenged', ...PARTIES, clock: null };
const COUNTED = { type: 'chips-counted', halos: 1, pitchforks: 3 };
const SETTLED = { ...COUNTED, ...PARTIES, type: 'challenge-settled' };
const VERDICT = 'Ada wins the vote. Ada hands one dilemma card to Cleo.';

/** Plays each step, and checks what is said after it. */
function expectCalls(start, steps) {
  let table = start;
  for (const [events, call] of steps) {
    const after = table.tap(...events);
    expect(spokenCall({ events, state: after.state }, table.state, name), events[0].type).toBe(call);
    table = after;
  }
}

test('the phone calls who asks, who speaks and the verdict, and leaves the winner to the result', () => {
  expectCalls(scruples(), [
    [[{ type: 'pleaded', asker: ADA, seat: BEN }], 'Ada asks again'],
    [[{ type: 'answered', asker: ADA, seat: CLEO, matched: true }], 'Ben asks'],
    [[CHALLENGED], 'Ada accuses'],
    [[{ type: 'defence-opened', clock: null }], 'Cleo defends'],
    [[{ type: 'vote-opened' }], 'Did Cleo lie?'],
    [[{ type: 'voter-excused', seat: DEV }], null],
    [[{ ...COUNTED, halos: 0 }], VERDICT],
    [[SETTLED], 'Ben asks'],
    [[{ type: 'hand-set', seat: DEV, cards: 0 }], null],
  ]);
});

test('with only challenges followed, the verdict is called and no turn is', () => {
  expectCalls(scruples(), [
    [[{ type: 'way-changed', lighter: true }], null],
    [[CHALLENGED, { type: 'defence-opened', clock: null }, { type: 'vote-opened' }], 'Did Cleo lie?'],
    [[COUNTED, SETTLED], VERDICT],
  ]);
});

test('catching up changes only what was entered, and nothing about a leaver', () => {
  const { state } = scruples().plead(BEN).ask(CLEO, 'right').tap({ type: 'left', seat: DEV });
  expect(catchUpEvents(state, NOTHING_ENTERED)).toEqual([]);
  expect(catchUpEvents(state, { ...NOTHING_ENTERED, hands: [null, 2, null, 1], turn: DEV })).toEqual([
    { type: 'hand-set', seat: BEN, cards: 2 },
  ]);
});

test('a catching up that was left open in format 1 means all that it holds', () => {
  const { state } = scruples().plead(BEN).ask(CLEO, 'right');
  expect(catchUpEvents(state, { hands: [4, 5, 3, 5], fifths: [ADA], turn: DEV })).toEqual([
    { type: 'fifth-set', seat: ADA, spent: true },
    { type: 'fifth-set', seat: BEN, spent: false },
    { type: 'turn-handed', seat: DEV },
    { type: 'hand-set', seat: CLEO, cards: 3 },
  ]);
});
