import * as v from 'valibot';
import { pushToGroup } from '../../../engine/lists';
import { randomId } from '../../../engine/random';
import { nameKey } from '../../../engine/text';
import type { MatchEntry, Row } from '../../../interchange/backup/format';
import type { Player } from '../../../records/schemas';
import type { FilePerson } from './incoming';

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

/** By id, then by name. A player is matched once, so two people of one name in a file stay two. */
export function matchPeople(
  people: readonly FilePerson[],
  roster: readonly Player[],
  chosen: ReadonlyMap<string, Identity>,
  isBackup: boolean,
): Mapping[] {
  const known = new Set(roster.map(({ id }) => id));
  const inFile = new Set(people.map(({ id }) => id));
  const free = new Map<string, string[]>();
  for (const { id, name } of roster.toSorted((one, other) => Number(one.archived) - Number(other.archived))) {
    if (!inFile.has(id)) pushToGroup(free, nameKey(name), id);
  }
  return people.map((person) => {
    const met = known.has(person.id);
    const certain = met && isBackup;
    const id = met ? person.id : free.get(nameKey(person.name))?.shift();
    const found: Identity = id === undefined ? { kind: 'new' } : { kind: 'player', id };
    return {
      person,
      identity: (!certain && chosen.get(person.id)) || found,
      newId: met ? randomId() : person.id,
      certain,
    };
  });
}

const SeatsSchema = v.array(v.looseObject({ player: v.nullable(v.string()) }));

export type Seats = v.InferOutput<typeof SeatsSchema>;

/** None where they cannot be read. */
export function seatsOf(seats: unknown): Seats {
  return v.is(SeatsSchema, seats) ? seats : [];
}

export function playersIn({ record, result }: MatchEntry): string[] {
  return [...new Set(seatsOf(result?.seats ?? record?.sitters).flatMap(({ player }) => player ?? []))];
}

/** The match with this phone's players in its seats. Nobody sits twice: a second seat becomes a guest's. */
export function reseated(
  entry: MatchEntry,
  mappings: ReadonlyMap<string, Mapping>,
): { entry: MatchEntry; twice: boolean } {
  let twice = false;
  const reseat = (row: Row, field: 'seats' | 'sitters'): Row => {
    const taken = new Set<string | null>();
    const seats = seatsOf(row[field]).map((seat) => {
      const mapping = seat.player === null ? undefined : mappings.get(seat.player);
      if (!mapping) return seat;
      const player = idOf(mapping);
      const again = player !== null && taken.has(player);
      taken.add(player);
      twice ||= again;
      if (player !== null && !again) return { ...seat, player };
      return { ...seat, player: null, ...(field === 'seats' && { name: mapping.person.name }) };
    });
    return seats.length > 0 ? { ...row, [field]: seats } : row;
  };
  const { record, result } = entry;
  const changed = {
    ...(record && { record: reseat(record, 'sitters') }),
    ...(result && { result: reseat(result, 'seats') }),
  };
  return { entry: { ...entry, ...changed }, twice };
}

/** Null for a guest. */
export function idOf({ newId, identity }: Mapping): string | null {
  if (identity.kind === 'player') return identity.id;
  return identity.kind === 'new' ? newId : null;
}
