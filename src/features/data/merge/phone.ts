import { type Identify, identify } from '../../../records/people';
import { type Player, PlayerSchema, type ResultRecord, type StoredMatch, validRows } from '../../../records/schemas';
import type { Stamper } from '../../../records/stamp';
import { validParts } from '../../../records/unchecked';
import { readMatches, readSmallTables, type SmallTables, stamperOf } from '../../../storage/everything';
import type { Store } from '../../../storage/store';
import { forEachInSlices } from '../long-jobs';

/** What a file is compared with. */
export interface Phone {
  readonly tables: SmallTables;
  /** Every valid row, aliases and tombstones too. */
  readonly players: readonly Player[];
  readonly identify: Identify;
  /** By id, without their logs. */
  readonly matches: ReadonlyMap<string, StoredMatch>;
  /** The id of the group that new matches go to. */
  readonly group: string;
  readonly stamper: Stamper;
}

export async function readPhone(store: Store): Promise<Phone> {
  const tables = await readSmallTables(store);
  const players = validRows(PlayerSchema, tables.players);
  const matches = new Map<string, StoredMatch>();
  for await (const batch of readMatches(store, 'without-logs'))
    await forEachInSlices(batch, (match) => matches.set(match.id, validParts(match)));
  return {
    tables,
    players,
    identify: identify(players),
    matches,
    group: store.groups.currentId.peek(),
    stamper: stamperOf(store),
  };
}

/** Players are compared only if both results have the same ones, as merging or naming a player changes no score. */
export function sameScores(one: ResultRecord | undefined, other: ResultRecord | undefined): boolean {
  const alike = (tell: (seat: ResultRecord['seats'][number]) => string): boolean =>
    one?.seats.map(tell).sort().join() === other?.seats.map(tell).sort().join();
  const samePlayers = alike(({ player }) => `${player}`);
  return alike(({ player, score, winner }) => `${samePlayers && player} ${score} ${winner}`);
}
