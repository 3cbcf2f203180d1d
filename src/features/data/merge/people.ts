import { pushToGroup } from '../../../engine/lists';
import { randomId } from '../../../engine/random';
import { looseNameKey, nameKey } from '../../../engine/text';
import { edited } from '../../../records/fields';
import { newPlayer } from '../../../records/player-edits';
import { PLAYER_COLOURS, type Player, type ResultRecord } from '../../../records/schemas';
import type { Phone } from './phone';

/** Someone in a file. Its matches name them by `id`. */
export type FilePerson = Pick<Player, 'id' | 'name'>;

/** Who someone in a file is on this phone. */
export type Identity = { readonly kind: 'player'; readonly id: string } | { readonly kind: 'new' | 'guest' };

export interface Mapping {
  readonly person: FilePerson;
  readonly identity: Identity;
  /** Their id if they join as a new player. */
  readonly newId: string;
  /** A backup has this very player, so there is nothing to choose. */
  readonly certain: boolean;
}

/**
 * By id, then by name, also a name that was merged into another, and last, in a typed file, by name without accents.
 * A name is matched once, so two people of one name in a file stay two. `chosen` overrules all of these, except for a
 * backup's player whom the phone has.
 */
export function matchPeople(
  people: readonly FilePerson[],
  { players, identify }: Phone,
  chosen: ReadonlyMap<string, Identity>,
  isBackup: boolean,
): Mapping[] {
  // Only a backup can say whether a deleted player comes back. Another file adds them again.
  const known = new Set(players.filter(({ deleted }) => isBackup || !deleted).map(({ id }) => id));
  const inFile = new Set(people.map(({ id }) => identify(id)));
  const free = new Map<string, string[]>();
  const order = ({ id, archived }: Player): number => (identify(id) === id ? 0 : 2) + Number(archived);
  for (const { id, name, deleted } of players.toSorted((one, other) => order(one) - order(other))) {
    const key = nameKey(name);
    if (!inFile.has(identify(id)) && !deleted && !free.get(key)?.includes(identify(id)))
      pushToGroup(free, key, identify(id));
  }
  const exact = people.map(({ id, name }) => (known.has(id) ? identify(id) : free.get(nameKey(name))?.shift()));
  const taken = new Set(exact);
  const unaccented = new Map<string, string[]>();
  for (const [key, ids] of isBackup ? [] : free)
    for (const id of ids) if (!taken.has(id)) pushToGroup(unaccented, looseNameKey(key), id);
  return people.map((person, at) => {
    const met = known.has(person.id);
    const certain = met && isBackup;
    const id = exact[at] ?? unaccented.get(looseNameKey(person.name))?.shift();
    const found: Identity = id === undefined ? { kind: 'new' } : { kind: 'player', id };
    return {
      person,
      identity: (!certain && chosen.get(person.id)) || found,
      newId: met ? randomId() : person.id,
      certain,
    };
  });
}

/** Null for a guest. */
function idOf({ newId, identity }: Mapping): string | null {
  if (identity.kind === 'player') return identity.id;
  return identity.kind === 'new' ? newId : null;
}

/** A new player of one of these names would be taken for the phone's, unless marked as a namesake. */
export function namesOn({ players }: Phone): Set<string> {
  return new Set(players.filter(({ deleted }) => !deleted).map(({ name }) => nameKey(name)));
}

/** The result with this phone's players in its seats. `mappings` are by the ids of the file's people. */
export function reseated(result: ResultRecord, mappings: ReadonlyMap<string, Mapping>): ResultRecord {
  const seats = result.seats.map((seat) => {
    const mapping = seat.player === null ? undefined : mappings.get(seat.player);
    if (!mapping) return seat;
    const player = idOf(mapping);
    return { ...seat, player, ...(player === null && { name: mapping.person.name }) };
  });
  return { ...result, seats };
}

/** New players, in the freest colours. */
export function enrolled(mappings: readonly Mapping[], phone: Phone): Player[] {
  const coloured = phone.players.filter(({ id, deleted }) => phone.identify(id) === id && !deleted);
  const deleted = new Map(phone.players.filter((row) => row.deleted).map((row) => [row.id, row]));
  const names = namesOn(phone);
  return mappings.map(({ person: { name }, newId: id }, index) => {
    const colour = index < PLAYER_COLOURS ? newPlayer(name, coloured, 0).colour : index % PLAYER_COLOURS;
    const player = { id, name, colour, archived: false, ...(names.has(nameKey(name)) && { namesake: true }) };
    names.add(nameKey(name));
    coloured.push(player);
    const tombstone = deleted.get(id);
    return tombstone ? edited<Player>(tombstone, player, phone.stamper) : player;
  });
}
