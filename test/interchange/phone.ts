import 'fake-indexeddb/auto';
import { expect } from 'vitest';
import { writeBackup } from '../../src/features/data/backup/write';
import { applyPlan } from '../../src/features/data/merge/apply';
import { noChoices, planImport } from '../../src/features/data/merge/plan';
import { readFile } from '../../src/interchange/read-file';
import { db } from '../../src/storage/database';
import { bytes } from './files';

export { db };

export const everything = async () =>
  Object.fromEntries(await Promise.all(db.tables.map(async (table) => [table.name, await table.toArray()])));

/** Makes the database a phone that holds these rows and nothing else. */
export async function phoneWith(...sets) {
  await Promise.all(db.tables.map((table) => table.clear()));
  for (const [table, rows] of sets.flatMap(Object.entries)) await db.table(table).bulkPut(rows);
}

export async function backUp() {
  const { value } = await writeBackup();
  expect(value.parts).toHaveLength(1);
  return value.parts[0].text();
}

export async function backupOf(...sets) {
  await phoneWith(...sets);
  return backUp();
}

export async function preview(file, choices = {}) {
  const read = readFile(bytes(file));
  expect(read.ok, read.code).toBe(true);
  return planImport(read.value, { ...noChoices(), ...choices });
}

export async function bringIn(file, choices) {
  const plan = await preview(file, choices);
  expect(await applyPlan(plan)).toMatchObject({ ok: true });
  return plan;
}

/** People as `id:name`. */
export const people = (...all) => ({
  players: all.map((one, colour) => ({ id: one.split(':')[0], name: one.split(':')[1], colour, archived: false })),
});

export const resultOf = (id, players, more = {}) => ({
  ...{ id, game: 'scream', title: 'Scream!', lowestWins: true, night: '2026-12-18', at: 1, minutes: 9 },
  ...{ status: 'played', digital: false },
  seats: players.map((player, seat) => ({ player, score: seat * 10, place: seat + 1, winner: seat === 0 })),
  ...more,
});

/** A match whose log hands the turn to these seats in order. It is open unless `over`. */
export function match(id, players, turns, over = false) {
  const sitters = players.map((player) => ({ player }));
  const step = (seat) => ({ kind: 'step', at: 5, entries: [{ event: { type: 'turn-handed', seat } }] });
  return {
    matches: [
      {
        id,
        format: 1,
        game: 'scream',
        startedAt: 1,
        starter: 0,
        seats: players.length,
        sitters,
        options: {},
        deck: null,
      },
    ],
    lines: turns.map((seat, number) => ({ match: id, number, line: step(seat) })),
    bookmarks: over
      ? []
      : [{ id, at: 5, title: 'Scream!', caption: 'round 1', turn: turns.at(-1), draft: { typed: [4] } }],
    results: over ? [resultOf(id, players)] : [],
    facts: over ? [{ id, game: 'scream', facts: { screams: [1, 0] } }] : [],
  };
}
