import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crowning, draftWith, regrouping, scoring, seating } from '../../src/features/history/form/draft-changes';
import {
  blankDraft,
  isPickContradicted,
  ResultDraftSchema,
  resultDraftOf,
  winnersIn,
  withDraft,
  withPickKept,
} from '../../src/features/history/form/result-draft';
import { asWon } from '../../src/features/history/form/title-corrections';
import { knownTitles } from '../../src/records/titles';
import { matchPlaceRows } from '../../src/ui/results/place-rows';
import { result, teamResult } from './results';

const outcome = ({ seats }) => seats.map(({ place, winner }) => [place, winner]);
const wonAs = (draft, howWon) => ({ ...draft, howWon: { ...draft.howWon, ...howWon } });
const changed = (draft, change) => ({ ...draft, ...change });
const after = (draft, ...taps) => taps.reduce((now, [tap, ...values]) => changed(now, tap(now, ...values)), draft);
const rescored = (draft, seat, score) => ({ ...draft, rows: draft.rows.with(seat, { ...draft.rows[seat], score }) });

test('a result saved without a change is the same result', () => {
  const imported = result('2026-01-09', 'Golf', 'ada* 50, ben 1, cleo', { starter: 1, note: 'By a nose' });
  expect(withDraft(imported, resultDraftOf(imported))).toEqual(imported);
});

test('a corrected score moves the win, and a tie shares it', () => {
  const before = result('2026-01-09', 'Golf', 'ada* 5, ben 7, cleo 9');
  expect(outcome(withDraft(before, rescored(resultDraftOf(before), 0, 8)))).toEqual([
    [2, false],
    [1, true],
    [3, false],
  ]);
  expect(outcome(withDraft(before, rescored(resultDraftOf(before), 2, 5)))).toEqual([
    [1, true],
    [3, false],
    [1, true],
  ]);
});

test('a winner who was named against the scores stays the winner', () => {
  const before = result('2026-01-09', 'Golf', 'ada* 50, ben 1, cleo 9');
  expect(outcome(withDraft(before, rescored(resultDraftOf(before), 1, 10)))).toEqual([
    [1, true],
    [3, false],
    [2, false],
  ]);
});

test('0 is a score and blank is not', () => {
  const before = result('2026-01-09', 'Golf', 'ada* 5, ben, cleo 7');
  expect(outcome(withDraft(before, rescored(resultDraftOf(before), 2, 0)))).toEqual([
    [2, false],
    [3, false],
    [1, true],
  ]);
});

test('a blank places last and leaves the order of the others alone, also in a result that format 1 stored', () => {
  const stored = result('2026-01-09', 'Darts', 'ada* 100, ben 80, cleo 5, dev', { lowestWins: false });
  const typed = withDraft({ ...stored, seats: [] }, resultDraftOf(stored));
  expect(typed.seats.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
  expect(matchPlaceRows(stored, []).map(({ place }) => place)).toEqual([1, 2, 3, 4]);
});

test('a correction that puts someone ahead of the picked winner is noticed, until the pick is kept', () => {
  const tied = result('2026-01-09', 'Darts', 'ada* 30, ben* 30, cleo 5', { lowestWins: false });
  const broken = after(resultDraftOf(tied), [crowning, 1]);
  for (const draft of [broken, resultDraftOf(withDraft(tied, broken))]) {
    expect([draft, rescored(draft, 2, 20), rescored(draft, 1, 80)].map(isPickContradicted)).toEqual([
      false,
      false,
      true,
    ]);
    expect(isPickContradicted(wonAs(draft, { lowestWins: true }))).toBe(true);
    expect(isPickContradicted(withPickKept(rescored(draft, 1, 80)))).toBe(false);
  }
});

test('the starter and the forfeit follow their people when a seat goes', () => {
  const forfeit = { text: 'dishes', from: [2], to: [1], paid: false };
  const before = result('2026-01-09', 'Golf', 'ada 7, ben* 5, cleo 9', { starter: 2, forfeit });
  const draft = resultDraftOf(before);
  expect(withDraft(before, { ...draft, rows: draft.rows.slice(1) })).toMatchObject({
    starter: 1,
    forfeit: { from: [1], to: [0] },
  });
  expect(withDraft(before, { ...draft, rows: draft.rows.slice(0, 2) })).not.toHaveProperty('forfeit');
});

const NIGHT = '2026-01-09';
const NEW = { ...result(NIGHT, 'Any', 'ada'), seats: [] };
const withPlayers = (howWon, ...players) =>
  after(wonAs(blankDraft(NIGHT), howWon), ...players.map((player) => [seating, player]));

test.each([
  teamResult(NIGHT, 'Whist', 'ada* 4, ben* 7', 'cleo 9'),
  result(NIGHT, 'Flood', 'ada 4, ben 4', { kind: 'cooperative', location: 'The pub' }),
  result(NIGHT, 'Patience', 'ada* 4', { kind: 'solo' }),
  result(NIGHT, 'Patience', 'ada* 4, automa 2', { kind: 'solo' }),
  result(NIGHT, 'Charades', 'ada 3, ben 4', { kind: 'none' }),
])('a result of the kind $kind is the same after the form, and after a reload of it', (stored) => {
  const reloaded = v.parse(ResultDraftSchema, JSON.parse(JSON.stringify(resultDraftOf(stored))));
  expect(withDraft(stored, reloaded)).toEqual(stored);
});

test('a team has one score and one crown, which a player takes on by joining it', () => {
  const scored = after(withPlayers({ kind: 'teams' }, 'ada', 'ben', 'cleo', 'dev'), [scoring, 0, 9], [scoring, 3, 4]);
  const seats = (draft) => withDraft(NEW, draft).seats.map(({ team, score, winner }) => [team, score, winner]);
  const [first, second] = [
    [0, 9, true],
    [1, 4, false],
  ];
  expect(seats(scored)).toEqual([first, second, first, second]);
  expect(seats(after(scored, [regrouping, [0, 0, 0, 1]], [seating, 'eli']))).toEqual([
    first,
    first,
    first,
    second,
    second,
  ]);
  expect(winnersIn(after(scored, [crowning, 2], [crowning, 1]))).toEqual([false, true, false, true]);
  expect(withDraft(NEW, wonAs(scored, { kind: 'individual' })).seats[0]).not.toHaveProperty('team');
});

test('against the game, people say whether they won, whatever the score', () => {
  const together = after(withPlayers({ kind: 'cooperative' }, 'ada', 'ben'), [scoring, 1, 20]);
  const lost = { score: 20, place: null, winner: false };
  expect(withDraft(NEW, { ...together, beatTheGame: false })).toMatchObject({
    kind: 'cooperative',
    seats: [lost, lost],
  });
  expect(withDraft(NEW, after(withPlayers({}, 'ada'), [crowning, 0]))).toMatchObject({
    kind: 'solo',
    seats: [{ winner: true }],
  });
});

test('a match with no result gets one with a crown or a score', () => {
  const stored = result(NIGHT, 'Charades', 'ada, ben', { kind: 'none' });
  for (const tap of [
    [crowning, 1],
    [scoring, 1, 5],
  ]) {
    const seats = [{ winner: false }, { winner: true }];
    expect(withDraft(stored, after(resultDraftOf(stored), tap))).toMatchObject({ kind: 'individual', seats });
  }
});

test('how it is won follows the title as it stands, until someone says', () => {
  const titles = knownTitles([], [result(NIGHT, 'Hearts', 'ada* 4, ben 9')]);
  const lowestWins = (changes) => draftWith(blankDraft(NIGHT), changes, titles).howWon.lowestWins;
  expect(['Scrummy', 'Scrummy dice', ' HEARTS', 'Hearts of oak'].map((title) => lowestWins({ title }))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(lowestWins({ title: 'Hearts', howWon: blankDraft(NIGHT).howWon })).toBe(false);
});

test('correcting how a title is won turns its matches round, but keeps a winner who was picked against the scores', () => {
  const highest = { kind: 'individual', lowestWins: false, pickWinner: false };
  const winners = (seats, howWon = highest) =>
    asWon(result(NIGHT, 'Go', seats), howWon).seats.map(({ winner }) => winner);
  expect(winners('ada* 1, ben 5, cleo 9')).toEqual([false, false, true]);
  expect(winners('ada* 1, ben 1, cleo 9')).toEqual([false, false, true]);
  expect(winners('ada 1, ben* 5, cleo 9')).toEqual([false, true, false]);
  const [shared, outright] = ['ada*, ben*', 'ada*, ben'].map((seats) => result(NIGHT, 'Flood', seats));
  expect(asWon(shared, { ...highest, kind: 'cooperative' })).toMatchObject({
    kind: 'cooperative',
    seats: shared.seats,
  });
  expect(asWon(outright, { ...highest, kind: 'cooperative' })).toBe(outright);
});
