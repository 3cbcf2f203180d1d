import { describe, expect, test } from 'vitest';
import { dealer } from '../../../src/games/scream/dealer';
import { cardsIn } from '../../../src/games/scream/dealer/view';
import { ADA, BEN, CLEO, dealtRound } from './dealt-round';

const HANDS = [
  [6, 6, 6, 9, 3, 5],
  [4, 12, 1, 13, 7, 8],
  [11, 2, 10, 10, 1, 3],
];
const dealt = (deck, more) => dealtRound(HANDS, [...deck, 4, 4], more);
const action = (value, deck = [], more = {}) => dealt([value, ...deck], more).play('draw', 'act');
const place = (to, end) => ({ type: 'place', to, end });
const name = (value) => ({ type: 'name', value });
const valuesOf = (table, viewer, seat) => table.view(viewer).campsites[seat].cards.map(({ value }) => value);

describe('looking', () => {
  test('the first look shows a player their own cards, until they are ready', () => {
    const table = dealt([], { arranged: false });
    expect(valuesOf(table, ADA, ADA)).toEqual(HANDS[ADA]);
    expect(valuesOf(table, BEN, ADA)).toEqual([6, null, null, null, null, null]);
    expect(valuesOf(table.play('ready'), ADA, ADA)).toEqual([6, null, null, null, null, null]);
    expect(table.play({ type: 'trade', card: 0, other: 3 }).campsite(ADA)).toBe('(9) (6) (6) 6 (3) (5)');
  });

  test('a seat has something to look at only while it is shown more than the table is', () => {
    const withSecrets = ({ position }) => [ADA, BEN, CLEO].filter((seat) => dealer.hasSecret(position, seat));
    expect(withSecrets(dealt([], { arranged: false }).play('ready'))).toEqual([BEN, CLEO]);
    expect(withSecrets(dealt([]))).toEqual([]);
    expect(withSecrets(dealt([]).play('draw'))).toEqual([ADA]);
    expect(withSecrets(dealt([], { setup: { memory: 'shown' } }))).toEqual([ADA, BEN, CLEO]);
  });

  test('the app can show what a player has seen, and then every turn is private', () => {
    const table = dealt([], { setup: { memory: 'shown' } });
    expect(valuesOf(table, ADA, ADA)).toEqual(HANDS[ADA]);
    expect(valuesOf(table, 'table', ADA)).toEqual([6, null, null, null, null, null]);
    expect([table.isPrivate(), dealt([]).isPrivate()]).toEqual([true, false]);
  });
});

describe('exchanging', () => {
  test('one card is discarded face up, with no challenge', () => {
    const table = dealt([1]).play('draw').pick(ADA, 3).play('confirm');
    expect([table.campsite(ADA), table.discards, table.waiting]).toEqual(['6 (6) (6) (1) (3) (5)', '9 2', [BEN]]);
  });

  test('a discard keeps its orientation, and must be exchanged', () => {
    const table = dealt([]).play('take');
    expect(table.refusal('discard')).toBe('must-exchange');
    expect(table.pick(ADA, 3).play('confirm').campsite(ADA)).toBe('6 (6) (6) 2 (3) (5)');
  });

  const outgoing = (...indexes) =>
    dealt([1, 13])
      .play('draw')
      .pick(ADA, ...indexes)
      .play('confirm');

  test('an unchallenged bluff goes through, and stays secret even from whoever takes it', () => {
    expect(outgoing(3, 0, 1).play('pass', 'pass').discards).toBe('6 (9) (6) 2');
    const table = outgoing(3, 4).play('pass', 'pass', 'take');
    expect(table.campsite(ADA)).toBe('6 (6) (6) (1) (5)');
    expect(table.view(BEN).held[0].card.value).toBeNull();
    expect(table.entries.flatMap(({ seen }) => seen?.cards ?? []).every(({ value }) => value === null)).toBe(true);
  });

  test('a caught bluffer has one card more, and the challenger one fewer', () => {
    const table = outgoing(0, 3).play('challenge').pick(BEN, 3).play('confirm', place(ADA, 'left'));
    expect(table.campsite(ADA)).toBe('(1) 6 (6) (6) 9 (3) (5)');
    expect([table.campsite(BEN), table.discards]).toEqual(['4 (12) (1) (7) (8)', '2 (13)']);
    expect(table.state.challenges).toEqual([{ seat: ADA, challenger: BEN, claim: 'exchange', bluff: true }]);
  });

  test('a wrong challenger draws, and the player sheds a card outside the claim', () => {
    const table = outgoing(1, 2).play('challenge', place(BEN, 'right'));
    expect(table.campsite(BEN)).toBe('4 (12) (1) (13) (7) (8) (13)');
    expect(table.refusal({ type: 'pick', card: table.at(ADA, 1) })).toBe('out-of-reach');
    const after = table.pick(ADA, 3).play('confirm');
    expect([after.campsite(ADA), after.discards]).toEqual(['6 (1) (3) (5)', '6 6 2 (9)']);
  });

  test('the first from the left who challenges is the challenger, whoever spoke first', () => {
    const table = outgoing(0, 3).by(CLEO, 'challenge');
    expect(table.waiting).toEqual([BEN]);
    expect(table.play('challenge').state.challenges[0].challenger).toBe(BEN);
    expect(table.play('pass').state.challenges[0].challenger).toBe(CLEO);
  });

  test('face-up cards that differ cannot be exchanged together', () => {
    const table = dealtRound(HANDS.slice(0, 2), [1, 1, 4])
      .play('take')
      .pick(ADA, 1)
      .play('confirm', 'draw', 'discard', 'draw');
    expect(table.pick(ADA, 0).refusal({ type: 'pick', card: table.at(ADA, 1) })).toBe('face-up-cards-differ');
  });
});

describe('actions', () => {
  test('a 5 and a 6 show cards to the player alone, and leave the piles in order', () => {
    const peek = action(5).pick(BEN, 1).play('confirm');
    expect([valuesOf(peek, ADA, BEN)[1], valuesOf(peek, BEN, BEN)[1]]).toEqual([12, null]);
    const look = action(6, [9, 8]).pick('deck', 1, 0).play('confirm');
    expect(look.view(ADA).deck.top.map(({ value }) => value)).toEqual([9, 8]);
    expect(look.play('ready').deck).toBe('(9) (8) (4) (4)');
  });

  test('an 8 discards a high card, and a 10 two low ones, as they lie', () => {
    expect(action(8).pick(ADA, 3).play('confirm', 'pass', 'pass').discards).toBe('(9) 8 2');
    expect(action(10).pick(ADA, 5, 4).play('confirm', 'pass', 'pass').discards).toBe('(5) (3) 10 2');
  });

  test('a 9 gives an odd card to someone else', () => {
    const table = action(9).pick(ADA, 3).play('confirm', 'pass', 'pass');
    expect(table.refusal(place(ADA, 'left'))).toBe('not-now');
    expect(table.play(place(CLEO, 'left')).campsite(CLEO)).toBe('(9) 11 (2) (10) (10) (1) (3)');
  });

  test('an 11 swaps cards of different campsites', () => {
    const table = action(11).pick(ADA, 0);
    expect(table.refusal({ type: 'pick', card: table.at(ADA, 1) })).toBe('out-of-reach');
    const after = table.pick(BEN, 2).play('confirm');
    expect([after.campsite(ADA), after.campsite(BEN)]).toEqual(['(1) (6) (6) (9) (3) (5)', '4 (12) 6 (13) (7) (8)']);
  });

  test('a 12 puts the swapped card on the deck face down, and a 13 gives the top away unseen', () => {
    expect(action(12, [1]).pick(ADA, 0).play('confirm').deck).toBe('(6) (4) (4)');
    const gift = action(13, [12], { setup: { memory: 'shown' } }).play(place(BEN, 'right'));
    expect(gift.campsite(BEN)).toBe('4 (12) (1) (13) (7) (8) (12)');
    expect([ADA, BEN].map((viewer) => valuesOf(gift, viewer, BEN)[6])).toEqual([null, null]);
  });

  test('a false claim loses the action and draws a card; the challenger sheds only at full stakes', () => {
    const caught = (options) =>
      action(8, [12], { options }).pick(ADA, 4).play('confirm', 'challenge', place(ADA, 'left'));
    expect(caught({}).campsite(ADA)).toBe('(12) 6 (6) (6) (9) 3 (5)');
    expect(caught({}).view('table').stage).toMatchObject({ purpose: 'shed', seat: BEN });
    expect(caught({ actionStakes: 'penalty-only' }).view('table').stage).toEqual({ kind: 'turn', seat: BEN });
  });

  test('a 7 cannot name 7, pins its card, and leads to a second claim', () => {
    const picked = action(7, [13]).pick(ADA, 3);
    expect([picked.refusal(name(7)), picked.refusal(name(3))]).toEqual(['cannot-name', 'cannot-name']);
    const shedding = picked.play(name(9), 'challenge', place(BEN, 'left'));
    expect(shedding.refusal({ type: 'pick', card: shedding.at(ADA, 3) })).toBe('card-stays-put');
    const second = shedding.play('confirm').pick(ADA, 5).play('confirm');
    expect(second.waiting).toEqual([BEN, CLEO]);
    expect(second.play('pass', 'pass', place(CLEO, 'right')).campsite(ADA)).toBe('6 (6) (6) 9 (3)');
  });

  test('an action whose targets vanish during a challenge lapses', () => {
    const table = dealtRound([[1, 13, 2, 3, 4, 5], HANDS[BEN]], [7, 1])
      .play('draw', 'act')
      .pick(ADA, 1);
    const after = table.play(name(13), 'challenge', place(BEN, 'left'), 'confirm');
    expect(after.entries.map(({ seen }) => seen?.deed.type)).toContain('lapse');
    expect(after.state.round.phase).toBe('counting');
  });

  test('stand-ins can trade cards or be switched off, and an action needs its targets', () => {
    const setup = { claims: ['pair', 'odd', 'high'], off: ['swap'] };
    expect(action(8, [], { setup }).view('table').stage.purpose).toBe('pair');
    expect(dealt([11], { setup }).play('draw').refusal('act')).toBe('no-action');
    expect(dealtRound(HANDS, [13]).play('draw').refusal('act')).toBe('no-action');
  });
});

describe('the end of a round', () => {
  const shrunk = () => dealt([1, 3, 3, 3, 3]).play('draw').pick(ADA, 0, 1, 2, 3, 5).play('confirm', 'pass', 'pass');

  test('a scream takes two cards or fewer, and the round is scored once all have seen the campsites', () => {
    expect(shrunk().refusal('scream')).toBe('too-many-to-scream');
    const table = shrunk().play('draw', 'discard', 'draw', 'discard', 'scream', 'draw', 'discard', 'draw', 'discard');
    expect(valuesOf(table, 'table', ADA)).toEqual([1, 3]);
    const next = table.play('ready', 'ready', 'ready');
    expect(next.state.scored[0].campsites.map(({ score }) => score)).toEqual([0, 45, 37]);
    expect(next.view('table')).toMatchObject({ stage: { kind: 'arrange' }, deck: { count: 65 - 18 - 1 } });
  });

  test('after three turns each without a draw, the discards close until someone draws', () => {
    let table = dealtRound(HANDS.slice(0, 2), [1, 1]);
    for (let turn = 0; turn < 6; turn++)
      table = table
        .play('take')
        .pick(turn % 2, 1)
        .play('confirm');
    expect(table.refusal('take')).toBe('discards-closed');
    expect(table.play('draw', 'discard').refusal('take')).toBeUndefined();
  });

  test('a scream is one of the turns without a draw', () => {
    const taken = (table, seat) => table.play('take').pick(seat, 1).play('confirm');
    const small = dealtRound(HANDS.slice(0, 2), [1, 1]).play('draw').pick(ADA, 0, 1, 2, 3, 5).play('confirm', 'pass');
    const screamed = [BEN, ADA, BEN, ADA, BEN].reduce(taken, small).play('scream');
    expect(screamed.refusal('take')).toBe('discards-closed');
  });

  test('a leaver’s cards are set aside, but only between turns', () => {
    expect(dealt([1]).play('draw').tapRefusal({ type: 'left', seat: BEN })).toBe('mid-turn');
    const table = dealt([]).tap({ type: 'left', seat: ADA });
    expect([table.waiting, table.position.hidden.cards.aside.length]).toEqual([[BEN], 6]);
  });

  test('a joiner is dealt in before the first turn, and otherwise waits for the next round', () => {
    const joined = { type: 'joined', seat: 3, after: CLEO };
    expect(dealt([]).tap(joined).waiting).toEqual([0, 1, 2, 3]);
    expect(shrunk().tap(joined).view('table').campsites).toHaveLength(3);
  });

  test('someone who comes back never plays on with the empty campsite that they left', () => {
    const away = (table) => table.tap({ type: 'left', seat: CLEO }).tap({ type: 'joined', seat: CLEO, after: BEN });
    const sizes = (table) => table.view('table').campsites.map(({ cards }) => cards.length);
    expect(sizes(away(dealt([])))).toEqual([6, 6, 6]);
    const waiting = away(shrunk());
    expect(sizes(waiting)).toEqual([2, 6]);
    expect(sizes(waiting.tap({ type: 'left', seat: ADA }).tap({ type: 'left', seat: BEN }))).toEqual([6]);
  });

  test('chairs and the way of tapping are for real cards', () => {
    expect(dealt([]).tapRefusal({ type: 'reseated', order: [BEN, ADA, CLEO] })).toBe('dealer-does-that');
    expect(dealt([]).tapRefusal({ type: 'way-changed', lighter: true })).toBe('dealer-does-that');
  });
});

describe('undoing', () => {
  const lookedAt = (table, seat) => cardsIn(table.view(seat)).flatMap(({ id, side }) => (side === 'peeked' ? id : []));

  test('every step that begins or ends a look needs the table’s consent to undo', () => {
    const kinds = new Set();
    for (let match = 0; match < 2; match++) {
      for (let table = dealtRound(HANDS, [6, 12, 5], { arranged: false }); table.state.scored.length < 2; ) {
        const next = table.bot('random');
        const step = next.entries.slice(table.entries.length);
        const looks = (at) => [ADA, BEN, CLEO].map((seat) => lookedAt(at, seat).toSorted()).join('|');
        if (looks(table) !== looks(next)) {
          expect(step.some(dealer.reveals), JSON.stringify(step)).toBe(true);
          kinds.add(step[0].seen.deed.type);
        }
        table = next;
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['ready', 'draw', 'confirm', 'place']));
  });

  test('putting back a look at the deck needs consent, but moving on from the turned-up campsites does not', () => {
    expect(
      dealer.reveals(
        action(12)
          .play('confirm')
          .entries.findLast(({ seen }) => seen),
      ),
    ).toBe(true);
    const showdown = dealtRound(HANDS, [1]).play('draw', 'discard');
    expect(dealer.reveals(showdown.play('ready').entries.at(-1))).toBe(false);
  });
});
