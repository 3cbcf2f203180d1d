import { updated } from '../../engine/lists';
import type { Seat } from '../../engine/table';
import { LAST_LINEUP } from '../../match/last-time';
import {
  FORMAT_VERSION,
  type MatchRecord,
  MatchSchema,
  type Player,
  type ResultRecord,
  ResultSchema,
  type Sitter,
  validRows,
} from '../../records/schemas';
import { db, linesOf } from '../../storage/database';
import { remembered } from '../../storage/memos';

/** Puts back what an edit changed. */
export type Undo = () => Promise<unknown>;

const tables = [db.results, db.facts, db.matches, db.lines];

/** Changes the result as it is stored now, so that an edit made meanwhile in another tab is kept. */
export function changeResult(id: string, change: (result: ResultRecord) => ResultRecord): Promise<void> {
  return db.transaction('rw', db.results, async () => {
    await db.results.bulkPut(validRows(ResultSchema, [await db.results.get(id)]).map(change));
  });
}

export async function addResult(result: ResultRecord): Promise<Undo> {
  await db.results.put(result);
  return () => db.results.delete(result.id);
}

/** For a result with no log. Its facts are kept by seat, so they go if the seats or the game have changed. */
export function replaceResult(before: ResultRecord, after: ResultRecord, sameSeats: boolean): Promise<Undo> {
  return db.transaction('rw', tables, async () => {
    const facts = sameSeats && before.game === after.game ? undefined : await db.facts.get(before.id);
    await Promise.all([db.results.put(after), facts && db.facts.delete(before.id)]);
    return () =>
      db.transaction('rw', tables, () => Promise.all([db.results.put(before), facts && db.facts.put(facts)]));
  });
}

export function deleteMatch(id: string): Promise<Undo> {
  return db.transaction('rw', tables, async () => {
    const [result, facts, record, lines] = await Promise.all([
      db.results.get(id),
      db.facts.get(id),
      db.matches.get(id),
      linesOf(id).toArray(),
    ]);
    await Promise.all([db.results.delete(id), db.facts.delete(id), db.matches.delete(id), linesOf(id).delete()]);
    return () =>
      db.transaction('rw', tables, () =>
        Promise.all([
          result && db.results.put(result),
          facts && db.facts.put(facts),
          record && db.matches.put(record),
          db.lines.bulkPut(lines),
        ]),
      );
  });
}

/** Seats by the id of their match. */
export type Seats = ReadonlyMap<string, readonly Seat[]>;

/** Puts a player, or with null a guest, into these seats: in each match and in its result alike. */
export function reseat(seats: Seats, player: string | null): Promise<void> {
  const ids = [...seats.keys()];
  const seated = <T extends Sitter>(id: string, sitters: T[]): T[] =>
    (seats.get(id) ?? []).reduce((all, seat) => updated(all, seat, (sitter) => ({ ...sitter, player })), sitters);
  return db.transaction('rw', tables, async () => {
    const [results, records] = await Promise.all([db.results.bulkGet(ids), db.matches.bulkGet(ids)]);
    await Promise.all([
      db.results.bulkPut(validRows(ResultSchema, results).map((row) => ({ ...row, seats: seated(row.id, row.seats) }))),
      db.matches.bulkPut(currentRecords(records).map((row) => ({ ...row, sitters: seated(row.id, row.sitters) }))),
    ]);
  });
}

/** A match written by a later version is left untouched. */
function currentRecords(rows: readonly unknown[]): MatchRecord[] {
  return validRows(MatchSchema, rows).filter(({ format }) => format <= FORMAT_VERSION);
}

/** Every seat that a player has had, in open matches too. */
async function seatsOf(player: string): Promise<Seats> {
  const [results, records] = await Promise.all([db.results.toArray(), db.matches.toArray()]);
  const tablesPlayed = [
    ...currentRecords(records).map(({ id, sitters }) => ({ id, sitters })),
    ...validRows(ResultSchema, results).map(({ id, seats }) => ({ id, sitters: seats })),
  ];
  return new Map(
    tablesPlayed.flatMap(({ id, sitters }): [string, Seat[]][] => {
      const seats = sitters.flatMap((sitter, seat) => (sitter.player === player ? [seat] : []));
      return seats.length > 0 ? [[id, seats]] : [];
    }),
  );
}

/** Gives all of one player's seats to another, in the last group too, and takes the first off the roster. */
export async function mergePlayers(from: Player, into: Player): Promise<Undo> {
  const everything = [...tables, db.players];
  const seats = await db.transaction('rw', everything, async () => {
    const own = await seatsOf(from.id);
    await Promise.all([reseat(own, into.id), db.players.delete(from.id)]);
    return own;
  });
  const group = remembered.get(LAST_LINEUP);
  const seated = group.some(({ player }) => player === into.id);
  remembered.set(
    LAST_LINEUP,
    group.flatMap((sitter) => (sitter.player !== from.id ? [sitter] : seated ? [] : [{ player: into.id }])),
  );
  return async () => {
    await db.transaction('rw', everything, () => Promise.all([reseat(seats, from.id), db.players.put(from)]));
    remembered.set(LAST_LINEUP, group);
  };
}
