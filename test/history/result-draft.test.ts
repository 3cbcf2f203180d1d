import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  isPickContradicted,
  resultDraftOf,
  withDraft,
  withPickKept,
  withWinnerToggled,
} from '../../src/features/history/result-draft';
import { sampleYear } from '../../src/features/history/sample';
import { ResultSchema } from '../../src/records/schemas';
import { matchPlaceRows } from '../../src/ui/results/place-rows';
import { result } from './results';

const outcome = ({ seats }) => seats.map(({ place, winner }) => [place, winner]);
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
  const broken = withWinnerToggled(resultDraftOf(tied), 1);
  for (const draft of [broken, resultDraftOf(withDraft(tied, broken))]) {
    expect([draft, rescored(draft, 2, 20), rescored(draft, 1, 80)].map(isPickContradicted)).toEqual([
      false,
      false,
      true,
    ]);
    expect(isPickContradicted({ ...draft, lowestWins: true })).toBe(true);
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

test('the sample year is made of valid results from the past year', () => {
  const { results } = sampleYear('2026-12-25');
  expect(v.parse(v.array(ResultSchema), results)).toEqual(results);
  expect([results[0].night, results.at(-1).night]).toEqual(['2026-01-02', '2026-12-18']);
  expect(results.every(({ seats }) => seats.some(({ winner }) => winner))).toBe(true);
});
