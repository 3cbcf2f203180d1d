import * as v from 'valibot';
import { expect, test } from 'vitest';
import { referee } from '../../../src/games/scream/rules';
import { roundScored } from '../../../src/games/scream/rules/round';
import { dealerOf, lastTurns, seatsInRound, turnPassed } from '../../../src/games/scream/rules/state';

const [ADA, BEN, CLEO, DEV] = [0, 1, 2, 3];

function tableAt(state) {
  const tap = (event) => {
    expect(referee.check(state, event)).toMatchObject({ ok: true });
    return tableAt(referee.apply(state, v.parse(referee.event, event)));
  };
  return {
    state,
    tap,
    totals: referee.scores(state),
    outcome: referee.outcome(state),
    refusal: (event) => referee.check(state, event),
    pass: () => tap(turnPassed(state)),
    scream: (seat) => tap({ type: 'screamed', seat }),
    leave: (seat) => tap({ type: 'left', seat }),
    join: (after) => tap({ type: 'joined', seat: state.table.order.length, after }),
    comeBack: (seat) => tap({ type: 'joined', seat, after: seat }),
    roundsOnly: (lighter = true) => tap({ type: 'way-changed', lighter }),
    score: (...sums) => {
      const counted = seatsInRound(state).map((seat, index) => ({ seat, sum: sums[index] }));
      return tap(roundScored(state, counted, state.round.screamer));
    },
  };
}

const scream = (seats, options = {}) => tableAt(referee.start(seats, ADA, v.parse(referee.options, options)));

test('the player on the starter’s right deals', () => {
  expect(dealerOf(scream(4).state)).toBe(DEV);
});

test('everyone else gets one last turn after a scream', () => {
  const screamed = scream(3).pass().scream(BEN);
  expect(lastTurns(screamed.state)).toEqual([CLEO, ADA]);
  expect(lastTurns(screamed.pass().state)).toEqual([ADA]);
  expect(screamed.pass().pass().state.round.phase).toBe('counting');
});

test('anyone can scream, whoever’s turn it seemed to be, but only once a round', () => {
  const table = scream(3).scream(CLEO);
  expect(table.state.table.turn).toBe(ADA);
  expect(table.refusal({ type: 'screamed', seat: ADA })).toEqual({ ok: false, reason: 'already-screamed', seat: CLEO });
});

test('the lowest score starts the next round, compared after the penalty', () => {
  const table = scream(3).scream(ADA).score(5, 9, 4);
  expect(table.totals).toEqual([15, 9, 4]);
  expect(table.state.round).toMatchObject({ starter: CLEO, screamer: null, phase: 'dealing' });
});

test('a tie for the start goes left by where people sit, not by their seat numbers', () => {
  expect(scream(3).join(ADA).score(9, 4, 4, 9).state.round.starter).toBe(DEV);
});

test('the match ends after the chosen number of rounds, with ties broken by the last', () => {
  const table = scream(2, { rounds: 2 }).score(3, 8);
  expect(table.outcome).toBeNull();
  expect(table.score(8, 3).outcome.places).toEqual([2, 1]);
});

test('a late joiner sits out the round and is given the highest score of each round missed', () => {
  const waiting = scream(3).score(4, 20, 9).pass().join(BEN);
  expect(waiting.pass().state.table.turn).toBe(CLEO);
  expect(waiting.refusal({ type: 'screamed', seat: DEV })).toMatchObject({ reason: 'sitting-out' });
  const next = waiting.score(7, 1, 2);
  expect(next.totals).toEqual([11, 21, 11, 27]);
  expect(seatsInRound(next.state)).toEqual([ADA, BEN, DEV, CLEO]);
});

test('a leaver’s scream still ends the round, and they place behind all who stayed', () => {
  const table = scream(4, { rounds: 2 }).score(9, 1, 9, 9).scream(BEN).leave(BEN).pass().pass();
  expect(table.state.round.phase).toBe('playing');
  expect(table.pass().state.round.phase).toBe('counting');
  const end = table.pass().score(5, 6, 7);
  expect(end.totals).toEqual([14, 1, 15, 16]);
  expect(end.outcome.places).toEqual([1, 4, 2, 3]);
});

test('leaving in the very last turn ends the round', () => {
  expect(scream(3).scream(ADA).pass().leave(CLEO).state.round.phase).toBe('counting');
});

test('the later of two leavers places ahead', () => {
  const table = scream(4).score(1, 9, 9, 9).leave(ADA).score(9, 5, 6).leave(BEN).score(1, 1);
  expect(table.outcome.places).toEqual([4, 3, 1, 2]);
});

test('when all who were dealt in have left, the round starts afresh for a waiting joiner', () => {
  const table = scream(2).pass().join(BEN).leave(ADA).leave(BEN);
  expect(seatsInRound(table.state)).toEqual([CLEO]);
  expect(table.state.table.turn).toBe(CLEO);
});

test('a match ended early is ranked by its finished rounds', () => {
  expect(scream(3).score(9, 2, 2).tap({ type: 'ended-early' }).outcome.places).toEqual([3, 1, 1]);
});

test('the table can overrule a mismatched exchange, but not an impossible event', () => {
  const table = scream(2);
  const exchange = (...values) => ({
    type: 'exchanged',
    seat: ADA,
    cards: values.map((value) => ({ value, faceUp: true })),
  });
  const scored = (cards) => roundScored(table.state, cards, null);
  const both = scored([ADA, BEN].map((seat) => ({ seat, cards: [2] })));
  expect(table.refusal(exchange(5, 6))).toEqual({ ok: false, reason: 'face-up-cards-differ' });
  for (const event of [
    exchange(21),
    { type: 'screamed', seat: 7 },
    { type: 'challenged', seat: ADA, challenger: ADA, claim: 'action', bluff: true },
    scored([{ seat: ADA, cards: [2] }]),
    scored([ADA, BEN].map((seat) => ({ seat, cards: [14] }))),
    { ...both, campsites: both.campsites.map((campsite) => ({ ...campsite, score: 0 })) },
  ]) {
    expect(table.refusal(event)).toMatchObject({ ok: false, final: true });
  }
});

test('the facts count screams, challenges and the rounds really played', () => {
  const { facts } = scream(2, { rounds: 2 })
    .tap({ type: 'challenged', seat: ADA, challenger: BEN, claim: 'exchange', bluff: true })
    .tap({ type: 'challenged', seat: ADA, challenger: BEN, claim: 'action', bluff: false })
    .scream(ADA)
    .score(3, 3)
    .scream(ADA)
    .score(6, 5).outcome;
  expect(facts[ADA]).toMatchObject({ scores: [0, 16], sums: [3, 6], screams: 2, screamsHeld: 1, caughtBluffing: 1 });
  expect(facts[BEN]).toMatchObject({ scores: [3, 5], screams: 0, challenges: 2, bluffsCaught: 1, challenged: 0 });
});

test('someone who comes back keeps their rounds, and is given the highest score of those they missed', () => {
  const back = scream(3, { rounds: 4 }).score(9, 2, 5).leave(BEN).score(4, 20).pass().comeBack(BEN);
  expect(back.totals).toEqual([13, 22, 25]);
  expect(seatsInRound(back.state)).toEqual([ADA, CLEO]);
  const again = back.leave(BEN).comeBack(BEN).score(7, 1);
  expect(again.totals).toEqual([20, 29, 26]);
  expect(again.score(30, 0, 9).outcome).toMatchObject({ places: [3, 1, 2], facts: [{}, { scores: [2, 0] }, {}] });
});

test('the scream of someone who left and came back still ends the round', () => {
  const table = scream(3).scream(ADA).leave(ADA).comeBack(ADA);
  expect(table.pass().pass().state.round.phase).toBe('counting');
});

test('after people change chairs, turns, last turns and the deal follow the new order', () => {
  const table = scream(4).tap({ type: 'reseated', order: [ADA, DEV, BEN, CLEO] });
  expect([table.state.round.phase, dealerOf(table.state), table.pass().state.table.turn]).toEqual([
    'dealing',
    CLEO,
    DEV,
  ]);
  expect(lastTurns(table.scream(BEN).state)).toEqual([CLEO, ADA, DEV]);
});

test('“Rounds only” follows no turn, and switching it on and off disturbs nothing', () => {
  expect(scream(3).roundsOnly().state.round).toEqual(scream(3).state.round);
  const screamed = scream(3).pass().scream(BEN);
  expect(referee.turnStatus(screamed.roundsOnly().state).turn).toBeNull();
  const back = screamed.roundsOnly().roundsOnly(false);
  expect([referee.turnStatus(back.state).turn, lastTurns(back.state)]).toEqual([CLEO, [CLEO, ADA]]);
});

test('“Rounds only” gives the same result, and its facts count the rounds whose challenges are unknown', () => {
  const followed = scream(2).scream(ADA).score(3, 8).scream(BEN).score(4, 5).score(1, 2).outcome;
  const mixed = scream(2).roundsOnly().scream(ADA).score(3, 8).scream(BEN).roundsOnly(false).score(4, 5).score(1, 2);
  expect(followed.facts[ADA]).not.toHaveProperty('lighterRounds');
  expect(mixed.outcome).toEqual({ ...followed, facts: followed.facts.map((own) => ({ ...own, lighterRounds: 2 })) });
});
