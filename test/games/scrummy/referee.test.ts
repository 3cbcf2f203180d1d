import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists';
import { referee } from '../../../src/games/scrummy/rules';
import { cardsOf } from '../../../src/games/scrummy/rules/cards';
import { FactsSchema } from '../../../src/games/scrummy/rules/facts';
import { ADA, BEN, CLEO, DEV, ELI, layOffPlay, meldPlay, scrummy } from './table';

describe('the decks', () => {
  test('hold 120 cards worth 1,143, or 90 with a lower target and a lower die', () => {
    expect([cardsOf('120-cards').length, sum(cardsOf('120-cards')), cardsOf('90-cards').length]).toEqual([
      120, 1143, 90,
    ]);
    const small = scrummy({ deck: '90-cards' });
    expect([scrummy().state.options.target, small.state.options.target]).toEqual([200, 110]);
    expect(() => small.roll(15)).toThrow('roll-again');
    expect(small.check(meldPlay(small.state, ADA, ADA, 13, [13, 14, 15]))).toMatchObject({
      reason: 'no-such-card',
      final: true,
    });
  });

  test('have no seventh 7 and no fourth 20, though the table may insist', () => {
    const table = scrummy().meld(ADA, BEN, 7, [7, 7, 7]).meld(BEN, ADA, 7, [7, 7, 7]).meld(ADA, DEV, 20, [20, 20, 20]);
    expect(table.check(layOffPlay(table.state, CLEO, 0, [7]))).toEqual({
      ok: false,
      reason: 'no-more-copies',
      number: 7,
    });
    expect(() => table.meld(CLEO, ADA, 18, [18, 19, 20])).toThrow('no-more-copies');
  });
});

describe('melds and lay-offs', () => {
  test('count against the player in front of whom they lie', () => {
    expect(scrummy().meld(ADA, BEN, 7, [6, 4, 5]).layOff(CLEO, 0, [7, 3]).scores).toEqual([0, 25, 0, 0]);
  });

  test('never go in front of yourself', () => {
    expect(() => scrummy().meld(ADA, ADA, 7, [4, 5, 6])).toThrow('not-yourself');
    expect(() => scrummy().meld(ADA, BEN, 7, [4, 5, 6]).layOff(BEN, 0, [7])).toThrow('not-yourself');
  });

  test('can be entered for any seat and roll without moving the turn', () => {
    const { state } = scrummy().roll(3).meld(CLEO, DEV, 12, [12, 13, 14]);
    expect([state.table.turn, state.roll]).toEqual([ADA, 3]);
  });

  test('cards that make no pattern are refused with the reason', () => {
    const table = scrummy();
    expect(table.check(meldPlay(table.state, ADA, BEN, 7, [6, 7, 8]))).toEqual({ ok: false, reason: 'roll-in-middle' });
  });

  test('a pattern cannot be claimed for other cards, or in a better-known tier', () => {
    const table = scrummy();
    const play = meldPlay(table.state, ADA, BEN, 1, [1, 3, 9]);
    expect(table.check({ ...play, meld: { ...play.meld, tier: 'plain' } }).ok).toBe(false);
    expect(table.check({ ...play, meld: { pattern: 'run', tier: 'plain', cards: [1, 3, 9] } }).ok).toBe(false);
  });

  test('a card that the table allowed counts, and joins the meld once the gap is filled', () => {
    const laid = scrummy().meld(ADA, BEN, 7, [4, 5, 6]);
    const allowed = laid.force(layOffPlay(laid.state, ADA, 0, [8]));
    expect(allowed.scores[BEN]).toBe(23);
    expect(allowed.layOff(CLEO, 0, [7]).state.melds[0]).toMatchObject({ meld: { cards: [4, 5, 6, 7, 8] }, strays: [] });
  });

  test('a lay-off follows a corrected meld, and outlives a struck one', () => {
    const layOff = layOffPlay(scrummy().meld(ADA, BEN, 7, [4, 5, 6]).state, CLEO, 0, [7]);
    expect(scrummy().meld(ADA, BEN, 7, [8, 9, 10]).force(layOff).state.melds[0].meld.cards).toEqual([7, 8, 9, 10]);
    expect(scrummy().meld(ADA, DEV, 2, [2, 3, 4]).force(layOff).scores).toEqual([0, 0, 0, 16]);
    expect(scrummy().force(layOff).scores).toEqual([0, 7, 0, 0]);
  });
});

describe('the judges', () => {
  const birthday = (seats = 4) => scrummy({ seats }).meld(ADA, CLEO, 12, [12, 3, 19], 'my birthday');
  const reveal = (table, ...votes) =>
    votes
      .reduce((sofar, _, at) => sofar.tap({ type: 'vote-cast', seat: [BEN, DEV][at] }), table)
      .tap({ type: 'votes-revealed', votes: votes.map((vote, at) => ({ seat: [BEN, DEV][at], vote })) });

  test.each([
    ['strict', [false, true, true]],
    ['standard', [false, false, true]],
    ['loose', [false, false, false]],
  ])('at a %s table hear only some tiers', (strictness, asked) => {
    const melds = [
      [1, 2, 3],
      [1, 4, 9],
      [1, 3, 9],
    ];
    expect(melds.map((cards) => scrummy({ strictness }).meld(ADA, BEN, 1, cards).state.proposal !== null)).toEqual(
      asked,
    );
  });

  test('are everyone but the melder and the receiver', () => {
    expect(referee.turnStatus(birthday().state).ballot.voters).toEqual([BEN, DEV]);
    expect(referee.turnStatus(birthday(3).state).ballot.voters).toEqual([BEN]);
    expect(() => birthday().tap({ type: 'vote-cast', seat: CLEO })).toThrow('not-a-voter');
    expect(() => birthday().next()).toThrow('judges-are-out');
  });

  test.each([
    [['yes', 'yes'], 34],
    [['yes', 'abstain'], 34],
    [['yes', 'no'], 0],
    [['abstain', 'abstain'], 0],
  ])('who vote %j give %i points', (votes, points) => {
    expect(reveal(birthday(), ...votes).scores[CLEO]).toBe(points);
  });

  test('are asked about one meld a turn, and a rejection costs nothing', () => {
    const rejected = birthday().rule(false);
    expect(() => rejected.meld(ADA, BEN, 12, [12, 3, 19], 'again')).toThrow('one-proposal');
    expect(rejected.meld(ADA, BEN, 12, [9, 10, 11]).scores).toEqual([0, 30, 0, 0]);
    expect(rejected.next().meld(ADA, BEN, 12, [12, 3, 19], 'again').state.proposal).not.toBeNull();
  });

  test('decide on a card inserted into an invented meld, once a turn', () => {
    const laid = birthday().rule(true);
    const grown = laid.layOff(ADA, 0, [8], [12, 8, 3, 19]).rule(true);
    expect(grown.state.melds[0].meld.cards).toEqual([12, 8, 3, 19]);
    expect(() => grown.layOff(ADA, 0, [9])).toThrow('one-proposal');
    expect(() => laid.layOff(ADA, 0, [8], [3, 8, 12, 19])).toThrow('old-cards-moved');
    expect(() => laid.tap(layOffPlay(laid.state, ADA, 0, [8]))).toThrow('needs-vote');
  });

  test('are not asked about a lay-off on an obscure pattern that they accepted', () => {
    expect(scrummy().meld(ADA, BEN, 1, [1, 7, 10]).rule(true).layOff(CLEO, 0, [13]).scores[BEN]).toBe(31);
  });
});

describe('a rejection that is corrected to an acceptance', () => {
  const asked = scrummy().meld(ADA, BEN, 12, [12, 3, 19], 'my birthday');
  const later = meldPlay(asked.rule(false).state, ADA, DEV, 7, [4, 5, 6]);

  test('gives the meld an id that no later meld has', () => {
    expect(
      asked
        .rule(true)
        .force(later)
        .state.melds.map(({ id }) => id),
    ).toEqual([0, 1]);
  });

  test('keeps two melds apart in a log that gave both one id, and later lay-offs where they were', () => {
    const table = asked
      .rule(true)
      .force({ ...later, id: 0 })
      .force({ type: 'laid-off', seat: CLEO, to: DEV, id: 0, cards: [7] });
    const bens = table.state.melds.find(({ owner }) => owner === BEN);
    expect(table.layOff(CLEO, bens.id, [1]).rule(true).scores).toEqual([0, 35, 0, 22]);
  });
});

describe('die and scores only', () => {
  const way = (lighter) => ({ type: 'way-changed', lighter });
  const roll = (roll) => ({ type: 'die-rolled', roll });

  test('follows no turn, counts every roll, and says in its result that melds are missing', () => {
    const table = scrummy().roll(2).tap(way(true)).tap(roll(2)).tap(roll(3)).add(BEN, 200).add(DEV, 9);
    expect([referee.turnStatus(table.state).turn, table.state.roll]).toEqual([null, 3]);
    const { places, facts } = table.next().outcome;
    expect([places, facts.bigLosers, facts.rolls.slice(0, 4), facts.scoresOnly]).toEqual([
      [1, 4, 1, 3],
      [BEN],
      [0, 2, 1, 0],
      true,
    ]);
  });

  test('can be switched on and off while the judges decide, and then misses no meld', () => {
    const table = scrummy()
      .roll(12)
      .meld(ADA, BEN, 12, [12, 3, 19], 'my birthday')
      .tap(way(true))
      .rule(true)
      .tap(way(false));
    expect([referee.turnStatus(table.state).turn, table.state.roll, table.scores[BEN]]).toEqual([ADA, 12, 34]);
    expect(table.tap({ type: 'ended-early' }).outcome.facts).not.toHaveProperty('scoresOnly');
  });

  test('rolls again above the top card', () => {
    expect(() => scrummy({ deck: '90-cards' }).tap(way(true)).tap(roll(15))).toThrow('roll-again');
  });
});

test('progress names whoever has the most points among those still playing, and nobody at 0', () => {
  expect(referee.progress(scrummy().state)).toEqual({ reached: 0, goal: 200 });
  const table = scrummy().add(BEN, 90).add(CLEO, 12);
  expect(referee.progress(table.state)).toEqual({ reached: 90, goal: 200, seat: BEN });
  expect(referee.progress(table.tap({ type: 'left', seat: BEN }).state)).toEqual({
    reached: 12,
    goal: 200,
    seat: CLEO,
  });
});

describe('the end', () => {
  test('comes after the turn in which the target is reached', () => {
    const reached = scrummy({ forfeit: ' the  dishes' })
      .add(BEN, 190)
      .add(CLEO, 20)
      .add(DEV, 9)
      .meld(ADA, BEN, 7, [4, 5, 6]);
    expect(reached.outcome).toBeNull();
    expect(reached.next().outcome).toMatchObject({
      places: [1, 4, 3, 2],
      forfeit: { text: 'the dishes', from: [BEN], to: [ADA] },
    });
  });

  test('makes the highest the Big Loser, and ties share both titles', () => {
    const table = scrummy({ seats: 5, forfeit: 'tea' }).add(BEN, 210).add(CLEO, 210).add(DEV, 200).next();
    expect(table.outcome).toMatchObject({ places: [1, 4, 4, 3, 1], forfeit: { from: [BEN, CLEO], to: [ADA, ELI] } });
  });

  test('can make everyone else pay, and owes nothing when blank, level or abandoned', () => {
    const stalled = { type: 'stalled', why: 'no-stock' };
    const table = scrummy({ seats: 3, forfeit: 'tea', payer: 'everyone-else' });
    expect(table.add(BEN, 5).add(CLEO, 9).tap(stalled).outcome.forfeit.from).toEqual([BEN, CLEO]);
    expect(table.tap(stalled).outcome).not.toHaveProperty('forfeit');
    expect(table.add(BEN, 5).tap({ type: 'abandoned' }).outcome).not.toHaveProperty('forfeit');
    expect(scrummy().add(BEN, 200).next().outcome).not.toHaveProperty('forfeit');
  });

  test('of an abandoned match has no Big Loser', () => {
    expect(scrummy().add(BEN, 205).tap({ type: 'abandoned' }).outcome.facts.bigLosers).toEqual([]);
  });

  test('keeps the facts for the statistics', () => {
    const { facts } = scrummy({ seats: 3, target: 40 })
      .roll(2)
      .roll(7)
      .meld(ADA, BEN, 7, [4, 5, 6])
      .next()
      .roll(12)
      .meld(BEN, CLEO, 12, [12, 3, 19], 'my birthday')
      .rule(true)
      .next()
      .roll(7)
      .meld(CLEO, ADA, 7, [7, 20, 20], 'luck')
      .rule(false)
      .layOff(CLEO, 0, [7, 8, 9, 10])
      .next().outcome;
    expect(v.parse(FactsSchema, facts)).toEqual({
      dealt: [
        [0, 15, 0],
        [0, 0, 34],
        [0, 34, 0],
      ],
      patterns: [['run'], ['invented'], []],
      biggest: { seat: BEN, to: CLEO, pattern: 'invented', name: 'my birthday', cards: [12, 3, 19] },
      invented: [
        { seat: BEN, name: 'my birthday', cards: [12, 3, 19], accepted: true },
        { seat: CLEO, name: 'luck', cards: [7, 20, 20], accepted: false },
      ],
      rolls: [0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0],
      bigLosers: [BEN],
    });
  });
});

describe('coming and going', () => {
  test('a joiner starts level with the highest', () => {
    expect(scrummy().add(BEN, 40).tap({ type: 'joined', seat: ELI, after: ADA }).scores).toEqual([0, 40, 0, 0, 40]);
  });

  test('a leaver’s melds are closed, and they place last whatever their score', () => {
    const table = scrummy().meld(ADA, BEN, 2, [0, 1, 2]).add(CLEO, 9).tap({ type: 'left', seat: BEN });
    expect(() => table.layOff(ADA, 0, [3])).toThrow('meld-closed');
    expect(table.next().state.table.turn).toBe(CLEO);
    expect(table.tap({ type: 'ended-early' }).outcome).toMatchObject({
      places: [1, 4, 3, 1],
      facts: { bigLosers: [CLEO] },
    });
  });

  test('someone who leaves on 205 still ends the match, and is the Big Loser', () => {
    const gone = (payer) =>
      scrummy({ forfeit: 'tea', payer }).add(BEN, 205).add(CLEO, 30).add(DEV, 9).tap({ type: 'left', seat: BEN });
    expect(referee.progress(gone().state)).toEqual({ reached: 205, goal: 200, seat: BEN });
    expect(gone().next().outcome).toMatchObject({
      places: [1, 4, 3, 2],
      forfeit: { from: [BEN] },
      facts: { bigLosers: [BEN] },
    });
    expect(gone('everyone-else').next().outcome.forfeit.from).toEqual([BEN, CLEO, DEV]);
    expect(gone().add(CLEO, 180).next().outcome.facts.bigLosers).toEqual([CLEO]);
  });

  test('someone who comes back keeps their points, and their melds open again', () => {
    const back = scrummy()
      .meld(ADA, BEN, 7, [4, 5, 6])
      .add(CLEO, 90)
      .tap({ type: 'left', seat: BEN })
      .tap({ type: 'joined', seat: BEN, after: DEV });
    expect(back.layOff(ADA, 0, [7]).scores).toEqual([0, 22, 90, 0]);
    expect(back.next().state.table.turn).toBe(BEN);
    expect(back.tap({ type: 'joined', seat: ELI, after: ADA }).scores).toEqual([0, 15, 90, 0, 90]);
  });

  test('a new order of seats keeps the roll and an open proposal, and decides who is next', () => {
    const moved = scrummy()
      .roll(12)
      .meld(ADA, BEN, 12, [12, 3, 19], 'my birthday')
      .tap({ type: 'reseated', order: [ADA, DEV, BEN, CLEO] })
      .rule(true);
    expect([moved.state.roll, moved.scores, moved.next().state.table.turn]).toEqual([12, [0, 34, 0, 0], DEV]);
  });

  test('handing the turn on clears the roll', () => {
    expect(scrummy().roll(9).tap({ type: 'turn-handed', seat: DEV }).state.roll).toBeNull();
  });

  test('points can be taken off, but not below 0', () => {
    expect(scrummy().add(BEN, 9).add(BEN, -4).scores[BEN]).toBe(5);
    expect(() => scrummy().add(BEN, -1)).toThrow('below-zero');
  });
});
