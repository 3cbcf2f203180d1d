import { range } from '../engine/lists';
import { randomId } from '../engine/random';
import { nameKey, tidy } from '../engine/text';
import { edited } from './fields';
import { identify } from './people';
import { PLAYER_COLOURS, type Player } from './schemas';
import type { Stamper } from './stamp';

/**
 * A player in the colour that fewest of `others` have. Ids sort by age, after those of format 1, so that of two players
 * who turn out to be one, the older is the one shown.
 */
export function newPlayer(name: string, others: readonly Player[], now: number): Player {
  const uses = range(PLAYER_COLOURS).map((colour) => others.filter((other) => other.colour === colour).length);
  const id = `p${now.toString(36)}-${randomId().slice(0, 16)}`;
  return { id, name: tidy(name), colour: uses.indexOf(Math.min(...uses)), archived: false };
}

/** The rows to write so that a player is added, changed or deleted. `players` is every row, aliases too. */
export function editPlayer(players: readonly Player[], wanted: Player, stamper: Stamper): Player[] {
  const before = players.find(({ id }) => id === wanted.id);
  const key = nameKey(wanted.name);
  if (before && nameKey(before.name) === key && before.deleted === wanted.deleted)
    return [edited(before, { ...wanted, mergedInto: before.mergedInto, namesake: before.namesake }, stamper)];

  const personOf = identify(players);
  const others = players.filter(({ id }) => id !== wanted.id);
  const aliases = others.filter(({ id }) => personOf(id) === wanted.id);
  const taken = others.some((other) => !aliases.includes(other) && !other.deleted && nameKey(other.name) === key);
  const player = { ...wanted, mergedInto: before?.mergedInto, namesake: taken || undefined };
  // Rows that were this player only by their name would be left behind.
  const following = aliases.map((alias) =>
    edited(alias, { ...alias, mergedInto: wanted.id, deleted: wanted.deleted }, stamper),
  );
  return [edited(before ?? wanted, player, stamper), ...following];
}
