import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/engine/action';
import { botAction } from '../../../src/engine/bots';
import { hintFor } from '../../../src/engine/coach';
import { range } from '../../../src/engine/lists';
import { startPosition } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { judgeStep } from '../../../src/engine/review';
import { simulate } from '../../../src/engine/simulation';
import { dealer } from '../../../src/games/scrummy/dealer';
import { numberOf } from '../../../src/games/scrummy/dealer/deck';
import { referee } from '../../../src/games/scrummy/rules';
import { LONGEST_NAME } from '../../../src/games/scrummy/rules/events';
import { ADA, BEN, CLEO, DEV, scrummy } from './table';

const ruleSet = { referee, dealer };
const world = { random: seededRandom(1), now: 0 };

function at(position) {
  const { state, hidden } = position;
  const seat = state.table.turn;
  const hand = hidden.hands[seat];
  const cards = (numbers) => {
    const left = [...hand];
    return numbers.map(
      (number) =>
        left.splice(
          left.findIndex((card) => numberOf(card) === number),
          1,
        )[0],
    );
  };
  const act = (action) => {
    const decision = decide(ruleSet, position, action, world);
    if (!decision.ok) throw new Error(decision.reason);
    return at(decision.value.position);
  };
  const move = (made) => act({ kind: 'move', moves: [{ seat, move: made }] });
  return {
    ...position,
    hands: hidden.hands.map((each) => each.map(numberOf)),
    scores: referee.scores(state),
    moves: dealer.moves(position, seat),
    act,
    tap: (event) => act({ kind: 'tap', events: [event] }),
    draw: () => move({ type: 'draw' }),
    take: () => move({ type: 'take' }),
    meld: (to, pattern, ...numbers) => move({ type: 'meld', to, pattern, cards: cards(numbers) }),
    invent: (to, name, ...numbers) => move({ type: 'invent', to, name, cards: cards(numbers) }),
    layOff: (id, ...numbers) => move({ type: 'lay-off', id, cards: cards(numbers) }),
    insert: (id, number, order) => move({ type: 'insert', id, cards: cards([number]), order }),
    discard: (number = numberOf(hand[0])) => move({ type: 'discard', card: cards([number])[0] }),
    bots: (level) => act(botAction(ruleSet, position, range(8).fill(level), world.random)),
  };
}

/** Ada is to draw, with the cards stacked. The other hands hold a 17 and an 18. */
function stacked({ hand, roll = 7, stock = range(14), discards = [19], table = scrummy(), turns = 0 }) {
  const copies = range(21).fill(0);
  const cards = (numbers) => numbers.map((number) => number * 6 + copies[number]++);
  const state = { ...table.roll(roll).state, turns };
  const hands = state.table.order.map((seat) => cards(seat === ADA ? hand : [17, 18]));
  const hidden = { ...dealer.start(state, {}), phase: 'draw', hands, stock: cards(stock), discards: cards(discards) };
  return at({ state, hidden, votes: {} });
}

test('the deal gives 7 cards each, turns one up and rolls', () => {
  const opening = { seats: 4, starter: BEN, options: scrummy().state.options, deck: {} };
  const dealt = at(startPosition(ruleSet, opening)).act({ kind: 'deal' });
  expect(dealer.view(dealt, 'table')).toMatchObject({
    hand: null,
    handSizes: [7, 7, 7, 7],
    stockSize: 91,
    discardsSize: 1,
  });
  expect(dealt.state.roll).toBeGreaterThan(0);
});

describe('a turn', () => {
  const hand = [3, 4, 5, 6, 7, 7, 7];

  test('goes draw, one meld, lay-offs, discard', () => {
    const start = stacked({ hand });
    expect(() => start.meld(BEN, 'run', 4, 5, 6)).toThrow('draw-first');
    expect(() => start.draw().take()).toThrow('already-drawn');
    const melded = start.draw().meld(BEN, 'run', 4, 5, 6);
    expect(() => melded.meld(CLEO, 'set', 7, 7, 7)).toThrow('too-late-to-meld');
    const done = melded.layOff(0, 7).layOff(0, 3).discard(0);
    expect([done.scores[BEN], done.hands[ADA], done.state.table.turn]).toEqual([25, [7, 7], BEN]);
  });

  test('has no meld after a lay-off', () => {
    const table = scrummy().meld(CLEO, BEN, 4, [4, 5, 6]);
    expect(() => stacked({ hand, table }).draw().layOff(0, 3).meld(BEN, 'set', 7, 7, 7)).toThrow('too-late-to-meld');
  });

  test('cannot return the discard that it took, unless that is the only card', () => {
    expect(() => stacked({ hand }).take().discard(19)).toThrow('just-taken');
    expect(
      stacked({ hand: [4, 5, 6] })
        .take()
        .meld(BEN, 'run', 4, 5, 6)
        .discard(19).hands[ADA],
    ).toHaveLength(7);
  });

  test('cannot take from an empty pile, or tap what the dealer does', () => {
    expect(stacked({ hand, discards: [] }).moves).toEqual([{ type: 'draw' }]);
    expect(() => stacked({ hand }).tap({ type: 'points-added', seat: BEN, points: 5 })).toThrow('dealers-job');
  });
});

describe('refills', () => {
  test('a hand emptied by melding skips the discard, and a short stock gives what it has', () => {
    const done = stacked({ hand: [4, 5], stock: [6, 1, 2], discards: [9, 10, 19] })
      .draw()
      .meld(BEN, 'run', 4, 5, 6);
    expect([done.hands[ADA], done.state.table.turn]).toEqual([[1, 2], BEN]);
    expect(done.hidden.stock.map(numberOf).sort()).toEqual([10, 9]);
    expect(done.hidden.discards.map(numberOf)).toEqual([19]);
  });

  test('can come after every turn', () => {
    const table = scrummy({ refill: 'every-turn' });
    expect(
      stacked({ hand: [4, 5, 6, 9], table })
        .draw()
        .meld(BEN, 'run', 4, 5, 6)
        .discard().hands[ADA],
    ).toHaveLength(7);
  });
});

describe('a stalled match ends', () => {
  const turns = (start, take) => {
    let table = start;
    while (!referee.outcome(table.state)) table = take(table).discard();
    return table.state;
  };

  test('when no stock can be made', () => {
    const done = stacked({ hand: [4, 5], stock: [6] })
      .draw()
      .meld(BEN, 'run', 4, 5, 6);
    expect([done.state.ending, referee.outcome(done.state).facts.bigLosers]).toEqual(['no-stock', [BEN]]);
  });

  test('after two rebuilds with no card laid', () => {
    expect(turns(stacked({ hand: [4], stock: [1, 2, 3] }), (table) => table.draw())).toMatchObject({
      ending: 'two-rebuilds',
      turns: 6,
    });
  });

  test('after ten laps of taking discards', () => {
    expect(turns(stacked({ hand: [4] }), (table) => table.take())).toMatchObject({ ending: 'ten-laps', turns: 40 });
  });
});

describe('a proposal', () => {
  const proposed = () =>
    stacked({ hand: [3, 8, 12, 20] })
      .draw()
      .invent(BEN, 'my birthday', 12, 3, 20);

  test('leaves the cards in hand until it is accepted, and can then be added to', () => {
    expect(proposed().tap({ type: 'ruled', accepted: false }).hands[ADA]).toEqual([3, 8, 12, 20, 0]);
    const grown = proposed()
      .tap({ type: 'ruled', accepted: true })
      .insert(0, 8, [12, 8, 3, 20])
      .tap({ type: 'ruled', accepted: true });
    expect([grown.hands[ADA], grown.scores[BEN], grown.hidden.laid[0].length]).toEqual([[0], 43, 4]);
  });

  test('keeps a name that can be read back, though composing its letters makes it longer', () => {
    const { proposal } = stacked({ hand: [3, 12, 20] })
      .draw()
      .invent(BEN, '\u095B'.repeat(LONGEST_NAME), 12, 3, 20).state;
    expect(v.is(referee.event, { type: 'proposed', play: proposal.play })).toBe(true);
  });

  test('fails before bots if invented, and passes if the app knows its pattern', () => {
    const judged = (table) => table.bots('casual').bots('casual').bots('casual').scores[BEN];
    expect(judged(proposed())).toBe(0);
    expect(
      judged(
        stacked({ hand: [7, 10, 13] })
          .draw()
          .meld(BEN, 'happy', 7, 10, 13),
      ),
    ).toBe(30);
  });
});

test('a joiner is dealt 7 between turns, and a leaver’s hand goes under the stock', () => {
  const joined = { type: 'joined', seat: 4, after: BEN };
  expect(stacked({ hand: [4] }).tap(joined).hands[4]).toEqual(range(7));
  expect(() =>
    stacked({ hand: [4] })
      .draw()
      .tap(joined),
  ).toThrow('finish-the-turn');
  expect(
    stacked({ hand: [4], stock: [1] })
      .tap({ type: 'left', seat: DEV })
      .hidden.stock.map(numberOf),
  ).toEqual([1, 17, 18]);
});

test('someone who comes back is dealt 7 at their own seat, and keeps their points', () => {
  const back = stacked({ hand: [4], table: scrummy().add(BEN, 12).add(CLEO, 90) })
    .tap({ type: 'left', seat: BEN })
    .tap({ type: 'joined', seat: BEN, after: ADA });
  expect([back.hands, back.scores]).toEqual([
    [[4], range(7), [17, 18], [17, 18]],
    [0, 12, 90, 0],
  ]);
});

test('a digital deck has no lighter way', () => {
  expect(() => stacked({ hand: [4] }).tap({ type: 'way-changed', lighter: true })).toThrow('dealers-job');
});

test('whoever is given the points that reach the target is the Big Loser, even if they leave at once', () => {
  const { state } = stacked({ hand: [4, 5, 6, 20], table: scrummy().add(BEN, 190).add(CLEO, 30) })
    .draw()
    .meld(BEN, 'run', 4, 5, 6)
    .tap({ type: 'left', seat: BEN })
    .discard(20);
  expect(referee.outcome(state).facts.bigLosers).toEqual([BEN]);
});

test('a joiner gets all 7 from a short stock, as far as the discards can rebuild it', () => {
  const handFrom = (discards) =>
    stacked({ hand: [4], stock: [1, 2], discards }).tap({ type: 'joined', seat: 4, after: BEN }).hands[4];
  expect(handFrom(range(10))).toHaveLength(7);
  expect(handFrom([9, 19])).toEqual([1, 2, 9]);
  expect(handFrom([19])).toEqual([1, 2]);
});

test('a turn that reaches the target ends the match, even if its player leaves before discarding', () => {
  const melded = stacked({ hand: [4, 5, 6], table: scrummy().add(BEN, 190) })
    .draw()
    .meld(BEN, 'run', 4, 5, 6);
  expect(melded.tap({ type: 'left', seat: ADA }).state.ending).toBe('target');
});

describe('bots', () => {
  const scored = (...points) => points.reduce((table, score, seat) => table.add(seat, score), scrummy());
  const hand = [0, 4, 5, 20];

  test('at a slow table the expert lays a small meld rather than keep it back', () => {
    const table = stacked({ hand, discards: [6], table: scored(50, 60, 20, 70), turns: 60 });
    expect(table.bots('expert').bots('expert').scores).toEqual([50, 60, 35, 70]);
  });

  test.each(['casual', 'expert'])(
    'the %s bot takes the discard that makes a meld, and lays it on the leader',
    (level) => {
      const table = stacked({ hand: [4, 5, 20], discards: [6], table: scored(50, 60, 20, 70) });
      expect(table.bots(level).bots(level).scores).toEqual([50, 60, 35, 70]);
    },
  );

  test('an expert ends the match when it leads, and not when it would lose', () => {
    const after = (table) =>
      stacked({ hand: [...hand, 6], stock: [16, 1], table })
        .draw()
        .bots('expert').scores;
    expect(after(scored(100, 190, 110, 120))).toEqual([100, 205, 110, 120]);
    expect(after(scored(150, 190, 110, 160))).toEqual([150, 190, 125, 160]);
  });

  test('of every level finish their matches, votes and all', () => {
    expect(simulate(ruleSet, ['expert', 'casual', 'random'], 3, seededRandom(2))).toMatchObject({ finished: 3 });
  });
});

describe('the coach', () => {
  const choiceAt = (table) => hintFor(dealer, table, ADA).choice;

  test('says what the top discard is good for', () => {
    expect(choiceAt(stacked({ hand: [4, 5, 20], discards: [6], turns: 60 }))).toMatchObject({
      kind: 'take',
      top: { number: 6, use: { kind: 'meld', cards: [4, 5, 6] } },
    });
  });

  test('names the cards to keep, and the rolls that they wait for', () => {
    const { keep, meldNextTurn } = choiceAt(stacked({ hand: [17, 17, 17], roll: 3, stock: [0, 1] }).draw());
    expect(keep).toEqual({ cards: [17, 17, 17], rolls: [17] });
    expect(meldNextTurn).toBeCloseTo(1 / 20);
  });

  test('warns against ending a match that is lost, which costs the whole chance of winning', () => {
    const table = scrummy().meld(CLEO, BEN, 7, [4, 5, 6]).add(BEN, 180).add(ADA, 50);
    const drawn = stacked({ hand: [7, 20], stock: [0, 1], table }).draw();
    expect(choiceAt(drawn)).toMatchObject({ kind: 'discard', holdsBack: 'would-lose' });
    const move = drawn.moves.find(({ type }) => type === 'lay-off');
    const { entries } = decide(ruleSet, drawn, { kind: 'move', moves: [{ seat: ADA, move }] }, world).value;
    const [{ verdict }] = judgeStep(ruleSet, { before: drawn, entries }, ADA);
    expect(verdict.played.after.winning).toBe(0);
    expect(verdict.cost).toBe(verdict.played.before.winning);
  });
});
