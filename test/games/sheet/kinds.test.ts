import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/engine/action';
import { referee } from '../../../src/games/sheet/rules';
import { boxOf, openRound, stillToScore, whoseDeal, whoseTurn } from '../../../src/games/sheet/rules/scores';
import { typedSum, typeSumKey } from '../../../src/games/sheet/ui/typed-sum';
import { emptySheet, FINISHED, finalPlaces, play, score, sheetOf } from './sheets';

const [ADA, BEN, CLEO, DEV, ELI] = [0, 1, 2, 3, 4];
const PAIRS = { kind: 'teams', teams: [0, 1, 0, 1] };
const FARM = { categories: ['Sheep', 'Fields'] };
const won = (winners) => ({ type: 'finished', winners });
const picked = (winners) => ({ type: 'winners-picked', winners });
const changed = (sheet, options) => ({ type: 'options-changed', options: { ...sheet.options, ...options } });
const change = (sheet, options) => play(sheet, changed(sheet, options));

describe('teams', () => {
  const scored = () => play(emptySheet(4, PAIRS), score(0, CLEO, 30), score(0, BEN, 50));

  test('have one box a round, which any member can write or write over', () => {
    const sheet = play(scored(), score(0, ADA, 60));
    expect(openRound(sheet)).toBe(1);
    expect(referee.scores(sheet)).toEqual([60, 50, 60, 50]);
    expect(referee.outcome(play(sheet, FINISHED))).toMatchObject({
      kind: 'teams',
      teams: [0, 1, 0, 1],
      places: [1, 2, 1, 2],
    });
  });

  test('can have the sum of their members, which is also what reaches a target', () => {
    const sheet = sheetOf([[10, 25, 20, 1]], { ...PAIRS, memberScores: true, target: 30 });
    expect(referee.scores(sheet)).toEqual([30, 26, 30, 26]);
    expect(referee.outcome(sheet).places).toEqual([1, 2, 1, 2]);
  });

  test('keep the points and the leaver when a member leaves, and go last when all have', () => {
    const short = play(scored(), { type: 'left', seat: BEN });
    expect(stillToScore(short)).toEqual([ADA, DEV]);
    expect(finalPlaces(short)).toEqual([2, 1, 2, 1]);
    expect(finalPlaces(play(short, { type: 'left', seat: DEV }))).toEqual([1, 2, 1, 2]);
  });

  test('take a late arrival where fewest are playing, and a rematch keeps who is with whom', () => {
    const sheet = play(scored(), { type: 'left', seat: BEN }, { type: 'joined', seat: ELI, after: ADA });
    expect(referee.scores(sheet)[ELI]).toBe(50);
    expect(referee.currentOptions(sheet).teams).toEqual([0, 1, 0, 1]);
  });

  test('keep their points when the player who wrote them changes sides', () => {
    expect(referee.scores(change(scored(), { teams: [0, 0, 1, 1] }))).toEqual([30, 30, 50, 50]);
  });

  test('can be made in the middle of a match, from the scores so far', () => {
    expect(referee.scores(change(sheetOf([[1, 2, 4, 8]]), PAIRS))).toEqual([5, 10, 5, 10]);
  });
});

describe('against the game', () => {
  const together = () => play(emptySheet(3, { kind: 'cooperative' }), score(0, BEN, 17));

  test('the table has one score, and wins or loses as it says', () => {
    expect(referee.scores(together())).toEqual([17, 17, 17]);
    expect(referee.outcome(play(together(), won([0, 1, 2])))).toMatchObject({ kind: 'cooperative', beatTheGame: true });
    const lost = referee.outcome(play(together(), won([])));
    expect([lost.kind, lost.beatTheGame]).toEqual(['cooperative', undefined]);
  });

  test('a match that ends with nobody saying has no result, until someone does', () => {
    const ended = play(together(), { type: 'ended-early' });
    expect(referee.outcome(ended).kind).toBe('none');
    expect(referee.outcome(play(ended, picked([]))).kind).toBe('cooperative');
    expect(referee.outcome(play(together(), won(null))).kind).toBe('none');
  });

  test('one player is solo whatever the title, and wins unless they say otherwise', () => {
    expect(referee.outcome(play(sheetOf([[7]], PAIRS), FINISHED))).toMatchObject({ kind: 'solo', beatTheGame: true });
    expect(referee.outcome(play(sheetOf([[7]]), won([]))).beatTheGame).toBeUndefined();
    expect(referee.outcome(sheetOf([[70]], { target: 50 })).beatTheGame).toBe(true);
  });
});

describe('a picked winner', () => {
  test('needs no score, and without one an ended match has no result', () => {
    const sheet = emptySheet(3, { pickWinner: true });
    expect(referee.outcome(play(sheet, won([BEN]))).places).toEqual([2, 1, 2]);
    expect(referee.outcome(play(sheet, { type: 'ended-early' })).kind).toBe('none');
    expect(referee.check(sheet, won([]))).toMatchObject({ reason: 'no-winner' });
    expect(referee.check(sheet, score(0, ADA, 1))).toMatchObject({ ok: false });
  });

  test('breaks a tie for first, and gives way to a corrected score', () => {
    const tied = play(sheetOf([[30, 30, 10]]), FINISHED);
    expect(referee.check(tied, picked([CLEO]))).toMatchObject({ reason: 'no-winner', final: true });
    const broken = play(tied, picked([ADA]));
    expect(referee.outcome(broken).places).toEqual([1, 2, 3]);
    expect(referee.outcome(referee.apply(broken, score(0, BEN, 80))).places).toEqual([2, 1, 3]);
    expect(referee.outcome(referee.apply(broken, score(0, CLEO, 80))).places).toEqual([2, 2, 1]);
  });

  test('and a change of options are all that is taken after the end', () => {
    const state = play(sheetOf([[30, 30]]), FINISHED);
    const allowed = (...events) => decide({ referee }, { state, votes: {} }, { kind: 'tap', events }, {}).ok;
    expect([allowed(picked([ADA])), allowed(changed(state, { lowestWins: true }))]).toEqual([true, true]);
    expect([allowed(score(0, ADA, 1)), allowed(picked([ADA]), score(0, ADA, 1))]).toEqual([false, false]);
  });
});

describe('categories', () => {
  const farm = () =>
    sheetOf(
      [
        [1, 2],
        [10, null],
      ],
      { ...FARM, target: 5 },
    );

  test('are filled in any order, open no further row, and have no target', () => {
    expect(openRound(play(emptySheet(2, FARM), score(1, ADA, 4), score(1, BEN, 4)))).toBe(0);
    expect([stillToScore(farm()), referee.outcome(farm())]).toEqual([[], null]);
    expect(referee.check(farm(), score(2, ADA, 1))).toMatchObject({ reason: 'no-such-round' });
    expect(referee.outcome(play(farm(), FINISHED)).categories).toEqual({
      names: ['Sheep', 'Fields'],
      scores: [
        [1, 10],
        [2, null],
      ],
    });
  });

  test('keep their scores when they are moved or renamed, and one with scores is not removed unasked', () => {
    const boxes = (categories) => categories.map((_, row) => boxOf(change(farm(), { categories }), row, ADA));
    expect(boxes(['Bonus', 'fields', 'Sheep'])).toEqual([undefined, 10, 1]);
    expect(boxes(['Lambs', 'Fields'])).toEqual([1, 10]);
    expect(referee.check(farm(), changed(farm(), { categories: ['Fields'] }))).toEqual({
      ok: false,
      reason: 'drops-scores',
    });
    expect(change(farm(), { categories: [], target: null }).rounds).toEqual([...farm().rounds, {}]);
  });
});

describe('the order of play', () => {
  test('the deal passes left after each round, past a leaver, and can be handed on', () => {
    const second = sheetOf([[1, 2, 3, 4]]);
    expect([whoseDeal(second), referee.turnStatus(second).turn]).toEqual([BEN, null]);
    const waitingForBen = play(second, score(1, ADA, 1), score(1, CLEO, 1), score(1, DEV, 1));
    expect(whoseDeal(play(waitingForBen, { type: 'left', seat: BEN }))).toBe(CLEO);
    expect(whoseDeal(play(second, { type: 'turn-handed', seat: DEV }, score(0, ADA, 9)))).toBe(DEV);
  });

  test('turns go round the people, also where a team shares a box, and a correction passes none', () => {
    let sheet = emptySheet(4, { ...PAIRS, takesTurns: true });
    const turns = [0, 1, 2, 3, 4].map(() => {
      const turn = whoseTurn(sheet);
      sheet = play(sheet, score(openRound(sheet), turn % 2, 5));
      return turn;
    });
    expect(turns).toEqual([ADA, BEN, CLEO, DEV, ADA]);
    expect(referee.turnStatus(play(sheet, score(0, BEN, 1), score(2, ADA, 1))).turn).toBe(BEN);
  });
});

test('the direction can be corrected after the end', () => {
  const finished = play(sheetOf([[26, 0, 13]]), FINISHED);
  expect(referee.outcome(change(finished, { lowestWins: true })).places).toEqual([3, 1, 2]);
});

test.each([
  ['10+15-5', '10+15-5', 20],
  ['-4', '-4', -4],
  ['+-+5', '5', 5],
  ['5+-3', '5-3', 2],
  ['.1+.2', '0.1+0.2', 0.3],
  ['1.2.3+007', '1.23+7', 8.23],
  ['5-5', '5-5', 0],
  ['12+', '12+', 12],
  ['-', '-', null],
])('the keys %s read %s and make %s', (keys, text, points) => {
  expect([...keys].reduce((typed, key) => typeSumKey(typed, key), '')).toBe(text);
  expect(typedSum(text)).toBe(points);
});

test('a plus in a box that holds a score adds to it', () => {
  expect(typedSum([...'+5'].reduce((typed, key) => typeSumKey(typed, key, -12), ''))).toBe(-7);
});
