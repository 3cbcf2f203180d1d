import { describe, expect, test } from 'vitest';
import { referee, settleChallenge } from '../../../src/games/scruples/rules';
import { challengers } from '../../../src/games/scruples/rules/calls';
import cases from '../../cases/scruples.json';
import { ADA, BEN, CLEO, DEV, ELI, scruples } from './table';

describe('settling a challenge', () => {
  test.each(cases.settleChallenge)('$why', ({ after, ...challenge }) => {
    const settled = settleChallenge(challenge);
    expect(settled.ok ? settled.value : null).toEqual(after);
  });

  test.each([
    [{ challenger: 3 }, 'no-such-seat'],
    [{ defendant: -1 }, 'no-such-seat'],
    [{ halos: -1 }, 'not-a-count'],
    [{ pitchforks: 1.5 }, 'not-a-count'],
    [{ halos: Number.NaN }, 'not-a-count'],
    [{ hands: [4, 4, -1] }, 'not-a-count'],
  ])('%o is refused finally', (wrong, reason) => {
    const challenge = { hands: [4, 4, 4], challenger: 0, defendant: 1, halos: 1, pitchforks: 1, ...wrong };
    expect(settleChallenge(challenge)).toMatchObject({ ok: false, reason, final: true });
  });
});

describe('a turn', () => {
  test('a right guess leaves one card fewer, a wrong one does not, and the turn passes to the left', () => {
    const table = scruples().ask(CLEO, 'right').ask(ADA, 'wrong');
    expect(table.hands).toEqual([4, 5, 5, 5]);
    expect(table.turn).toBe(CLEO);
  });

  test('nobody asks themselves or out of turn', () => {
    expect(() => scruples().ask(ADA, 'right')).toThrow('asking-yourself');
    expect(() => scruples().tap({ type: 'asked', asker: BEN, seat: CLEO })).toThrow('not-your-turn');
  });

  test('a question that was put is answered by the one who got it', () => {
    const table = scruples().tap({ type: 'asked', asker: ADA, seat: CLEO });
    expect(table.turnStatus.turn).toBe(CLEO);
    expect(() => table.ask(BEN, 'wrong')).toThrow('already-asked');
  });

  test('a right guess on the last card wins at once, and the rest are placed by cards left', () => {
    expect(scruples().holding(1, 4, 2, 2).ask(BEN, 'right').outcome.places).toEqual([1, 4, 2, 2]);
  });

  test('of two hands emptied by a correction, the first wins', () => {
    const table = scruples({ starter: BEN }).holding(1, 1, 3, 3).ask(ADA, 'right');
    expect(table.overrule({ type: 'answered', asker: ADA, seat: BEN, matched: true }).outcome.places).toEqual([
      2, 1, 3, 3,
    ]);
  });
});

describe('the Fifth', () => {
  const pleaded = scruples().plead(BEN);

  test('sends the dilemma to someone else, who must answer', () => {
    expect(pleaded.turn).toBe(ADA);
    expect(() => pleaded.ask(BEN, 'wrong')).toThrow('ask-someone-else');
    expect(() => pleaded.plead(CLEO)).toThrow('one-fifth-a-question');
  });

  test('is good once a match', () => {
    expect(() => pleaded.ask(CLEO, 'wrong').ask(ADA, 'wrong').plead(BEN)).toThrow('fifth-spent');
  });

  test('cannot be challenged, but the second answer can', () => {
    expect(() => pleaded.tap({ type: 'challenged', challenger: ADA, defendant: BEN, clock: null })).toThrow(
      'no-answer',
    );
    expect(pleaded.ask(CLEO, 'wrong').challenge(BEN).stage).toMatchObject({ challenger: BEN, defendant: CLEO });
  });

  test('needs someone else to ask', () => {
    expect(() => scruples({ seats: 3 }).tap({ type: 'left', seat: CLEO }).plead(BEN)).toThrow('nobody-else-to-ask');
  });
});

describe('a challenge', () => {
  const answered = scruples().ask(CLEO, 'wrong');

  test('won after a right guess leaves two cards fewer in one turn', () => {
    expect(scruples().ask(BEN, 'right').challenge(ADA).vote({ pitchforks: 3, halos: 1 }).hands).toEqual([3, 6, 5, 5]);
  });

  test('leaves the turn where it was', () => {
    const table = answered.challenge(DEV).vote({ pitchforks: 1, halos: 3 });
    expect([table.hands, table.turn]).toEqual([[5, 5, 4, 6], BEN]);
  });

  test('is open to the asker first, and never to the one who answered or a last card', () => {
    expect(challengers(scruples({ seats: 5, starter: DEV }).holding(3, 1).ask(CLEO, 'wrong').state)).toEqual([
      DEV,
      ELI,
      ADA,
    ]);
    expect(() => answered.tap({ type: 'challenged', challenger: DEV, defendant: CLEO, clock: null })).toThrow(
      'asker-first',
    );
  });

  test('counts hands after the reply card was shown', () => {
    expect(() => scruples().holding(2).ask(BEN, 'right').challenge(ADA)).toThrow('last-card');
  });

  test('comes once an answer, and only until the next question', () => {
    const again = { type: 'challenged', challenger: ADA, defendant: CLEO, clock: null };
    expect(() => answered.challenge(ADA).vote({ pitchforks: 2, halos: 2 }).tap(again)).toThrow('no-answer');
    expect(() => answered.plead(DEV).tap(again)).toThrow('no-answer');
  });

  test('can be entered for any seat by a table that is catching up', () => {
    const table = scruples().tap({
      type: 'challenged',
      challenger: DEV,
      defendant: BEN,
      clock: null,
      catchingUp: true,
    });
    expect(table.vote({ pitchforks: 4, halos: 0 }).hands).toEqual([5, 6, 5, 4]);
  });

  test('that the table allowed against a last card is not refused again at the verdict', () => {
    const table = scruples()
      .holding(5, 1)
      .overrule({ type: 'challenged', challenger: ADA, defendant: BEN, clock: null });
    expect(table.vote({ pitchforks: 3, halos: 1 }).hands).toEqual([4, 2, 5, 5]);
  });

  test('gives each side a clock of its own, or none', () => {
    expect(answered.challenge(ADA).turnStatus).toMatchObject({ turn: ADA, clock: { endsAt: 30_000 } });
    expect(answered.challenge(ADA).rest(7000).turnStatus).toMatchObject({ turn: CLEO, clock: { endsAt: 37_000 } });
    expect(scruples({ seconds: null }).ask(BEN, 'wrong').challenge(ADA).turnStatus.clock).toBeNull();
  });

  test('holds up the next question', () => {
    expect(() => answered.challenge(ADA).ask(DEV, 'wrong')).toThrow('challenge-under-way');
  });
});

describe('calling from your own phone', () => {
  const answered = scruples().ask(CLEO, 'wrong');

  test('only the asker may let the answer stand, and the one who answered has no call', () => {
    expect([ADA, BEN, CLEO].map(answered.calls)).toEqual([['challenge', 'let-stand'], ['challenge'], []]);
  });

  test('the first call waits for the asker, who may take the challenge or leave it', () => {
    const called = answered.call(DEV, 'challenge');
    expect(called.calls(BEN)).toEqual([]);
    expect(called.call(ADA, 'challenge').stage.challenger).toBe(ADA);
    expect(called.call(ADA, 'let-stand').stage.challenger).toBe(DEV);
  });

  test('once the asker has declined or cannot challenge, a call is the challenge', () => {
    const declined = answered.call(ADA, 'let-stand');
    expect(declined.calls(ADA)).toEqual([]);
    expect(declined.call(BEN, 'challenge').stage.challenger).toBe(BEN);
    expect(scruples().holding(1).ask(CLEO, 'wrong').call(DEV, 'challenge').stage.challenger).toBe(DEV);
  });
});

test('only the speaker can end a speech from their own phone', () => {
  const accusing = scruples().ask(CLEO, 'wrong').challenge(ADA);
  expect([ADA, BEN, CLEO].map(accusing.calls)).toEqual([['end-speech'], [], []]);
  const defending = accusing.call(ADA, 'end-speech');
  expect([ADA, BEN, CLEO].map(defending.calls)).toEqual([[], [], ['end-speech']]);
  expect(defending.call(CLEO, 'end-speech').stage.name).toBe('vote');
});

describe('the vote', () => {
  const voting = scruples().holding(5, 5, 5, 1).ask(CLEO, 'wrong').challenge(ADA).argue();

  test('opens its ballot to everyone, a last card included, or to the bystanders', () => {
    expect(voting.turnStatus.ballot.voters).toEqual([ADA, BEN, CLEO, DEV]);
    const bystanders = scruples({ voters: 'bystanders' }).ask(CLEO, 'wrong').challenge(ADA).argue();
    expect(bystanders.turnStatus.ballot.voters).toEqual([BEN, DEV]);
    expect(() => bystanders.tap({ type: 'chips-counted', halos: 2, pitchforks: 1 })).toThrow('too-many-chips');
  });

  test('is revealed only when all who are there have voted', () => {
    const votes = [ADA, BEN, CLEO].map((seat) => ({ seat, vote: seat === CLEO ? 'yes' : 'no' }));
    const cast = voting.tap(...votes.map(({ seat }) => ({ type: 'vote-cast', seat })));
    expect(() => cast.tap({ type: 'votes-revealed', votes })).toThrow('votes-missing');
    const revealed = cast.tap({ type: 'voter-excused', seat: DEV }, { type: 'votes-revealed', votes });
    expect(revealed.settle().hands).toEqual([4, 5, 6, 1]);
  });

  test('of real chips overrides a half-cast ballot, and can be counted again', () => {
    const counted = voting.tap({ type: 'vote-cast', seat: BEN }, { type: 'chips-counted', halos: 1, pitchforks: 3 });
    expect(counted.turnStatus.ballot).toBeNull();
    expect(counted.tap({ type: 'chips-counted', halos: 3, pitchforks: 1 }).settle().hands).toEqual([6, 5, 4, 1]);
  });
});

describe('laps', () => {
  const lastAnswer = scruples({ seats: 3, starter: BEN, laps: 1 })
    .ask(ADA, 'right')
    .ask(ADA, 'wrong')
    .ask(BEN, 'wrong');

  test('a limit ends the match only once the last answer stands', () => {
    expect(lastAnswer.outcome).toBeNull();
    expect(() => lastAnswer.ask(ADA, 'wrong')).toThrow('laps-are-up');
    expect(lastAnswer.tap({ type: 'answer-accepted' }).outcome.places).toEqual([2, 1, 2]);
  });

  test('the last challenge can change the winner', () => {
    expect(lastAnswer.challenge(CLEO).vote({ pitchforks: 2, halos: 1 }).outcome.places).toEqual([2, 2, 1]);
  });

  test('are still counted when the starter has left or the last seat is skipped', () => {
    const table = scruples().ask(BEN, 'wrong').ask(ADA, 'wrong').ask(ADA, 'wrong');
    expect(table.lap).toBe(1);
    expect(table.tap({ type: 'left', seat: ADA }).ask(BEN, 'wrong').lap).toBe(2);
    expect(table.tap({ type: 'turn-handed', seat: ADA }).lap).toBe(2);
  });

  test('start with whoever is handed the first turn', () => {
    const table = scruples({ seats: 3, starter: CLEO }).tap({ type: 'turn-handed', seat: BEN });
    expect(table.ask(ADA, 'wrong').ask(ADA, 'wrong').lap).toBe(1);
  });
});

describe('coming and going', () => {
  test('a late joiner gets a full hand and a Fifth', () => {
    const table = scruples({ handSize: 3 }).ask(BEN, 'right').tap({ type: 'joined', seat: ELI, after: BEN });
    expect(table.hands).toEqual([2, 3, 3, 3, 3]);
    expect(table.plead(ELI).ask(ADA, 'wrong').turn).toBe(ELI);
  });

  test('someone who comes back has their own seat and record, a full hand and a Fifth', () => {
    const table = scruples()
      .ask(CLEO, 'right')
      .plead(ADA)
      .ask(CLEO, 'wrong')
      .tap({ type: 'left', seat: ADA }, { type: 'joined', seat: ADA, after: BEN });
    expect(table.hands).toEqual([5, 5, 5, 5]);
    expect(table.table.order).toEqual([ADA, BEN, CLEO, DEV]);
    expect(table.facts).toMatchObject({ fifths: [ADA], predictions: expect.arrayContaining([[ADA, CLEO, 1, 1]]) });
    expect(table.plead(ADA).facts.fifths).toEqual([ADA]);
  });

  test('the turn follows a new order of chairs, which may be set during a challenge', () => {
    const table = scruples()
      .ask(CLEO, 'wrong')
      .challenge(ADA)
      .tap({ type: 'reseated', order: [ADA, CLEO, BEN, DEV] })
      .vote({ halos: 2, pitchforks: 2 });
    expect(table.ask(ADA, 'wrong').turn).toBe(DEV);
  });

  test('a leaver places behind all who stayed', () => {
    const table = scruples().holding(1, 4, 3, 3).tap({ type: 'left', seat: ADA }, { type: 'ended-early' });
    expect(table.outcome.places).toEqual([4, 3, 1, 1]);
  });

  test('a challenge is dropped if the table lets one of its sides leave', () => {
    const table = scruples().ask(CLEO, 'wrong').challenge(ADA);
    expect(() => table.tap({ type: 'left', seat: CLEO })).toThrow('challenge-under-way');
    expect(table.overrule({ type: 'left', seat: CLEO }).ask(DEV, 'right').hands[BEN]).toBe(4);
  });
});

test('the result keeps who predicted whom, the challenges and the Fifths', () => {
  const table = scruples({ seats: 3 })
    .ask(BEN, 'right')
    .plead(ADA)
    .ask(CLEO, 'wrong')
    .challenge(BEN)
    .vote({ halos: 2, pitchforks: 1 })
    .ask(ADA, 'wrong')
    .ask(BEN, 'wrong');
  expect(referee.outcome(table.tap({ type: 'ended-early' }).state).facts).toEqual({
    predictions: [
      [ADA, BEN, 2, 1],
      [BEN, CLEO, 1, 0],
      [CLEO, ADA, 1, 0],
    ],
    challenges: [[BEN, CLEO, CLEO]],
    fifths: [ADA],
  });
});

test('ending early keeps a verdict that the table has been shown', () => {
  const shown = scruples()
    .ask(BEN, 'wrong')
    .challenge(CLEO)
    .argue()
    .tap({ type: 'chips-counted', halos: 1, pitchforks: 3 });
  const ended = shown.tap({ type: 'ended-early' });
  expect([ended.hands, ended.outcome.places]).toEqual([
    [5, 6, 4, 5],
    [2, 4, 1, 2],
  ]);
  expect(ended.outcome).toEqual(shown.settle().tap({ type: 'ended-early' }).outcome);
});
