import { range } from '../engine/lists';
import { randomId } from '../engine/random';
import { nameKey, tidy } from '../engine/text';
import { PLAYER_COLOURS, type Player, PlayerSchema } from '../records/schemas';
import { openCachedTable } from './cached-table';
import { db } from './database';

export const roster = openCachedTable(db.players, PlayerSchema);

export function playerNamed(name: string): Player | undefined {
  const key = nameKey(name);
  return roster.rows.value.find((player) => nameKey(player.name) === key);
}

/** A player not yet on the roster, in the colour that fewest of `others` have. */
export function newPlayer(name: string, others: readonly Player[] = roster.rows.value): Player {
  const uses = range(PLAYER_COLOURS).map((colour) => others.filter((other) => other.colour === colour).length);
  return { id: randomId(), name: tidy(name), colour: uses.indexOf(Math.min(...uses)), archived: false };
}

/** The player of this name, brought back from the archive or added if need be. */
export function enrol(name: string): Player {
  const player = { ...(playerNamed(name) ?? newPlayer(name)), archived: false };
  roster.put(player);
  return player;
}
