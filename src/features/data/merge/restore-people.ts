import { nameKey } from '../../../engine/text';
import type { Backup } from '../../../interchange/backup/format';
import { editedResult, editedSitters } from '../../../records/edited-match';
import { edited, mergeFields } from '../../../records/fields';
import { changedMatch } from '../../../records/match-edits';
import { mergeLists } from '../../../records/merge-rows';
import { identify } from '../../../records/people';
import { type Player, PlayerSchema, validRows } from '../../../records/schemas';
import { type UncheckedMatch, validParts } from '../../../records/unchecked';
import { mergedInFormat1 } from './format-1';
import type { Choices } from './import-plan';
import { type Mapping, matchPeople, namesOn } from './people';
import type { Phone } from './phone';

interface RestoredPeople {
  readonly mappings: readonly Mapping[];
  /** The backup's valid rows. One who is a player of the phone's becomes an alias, so the matches need no change. */
  readonly players: readonly Player[];
  /** The match, with edits that give seats to guests where people chose that. */
  withGuests(match: UncheckedMatch): UncheckedMatch;
}

export function restorePeople(phone: Phone, backup: Backup, choices: Choices): RestoredPeople {
  const rows = validRows(PlayerSchema, backup.players);
  const personOf = identify(rows);
  const own = new Set(phone.players.map(({ id }) => id));
  // The phone may know a person by one of their aliases only.
  const knownAs = new Map(rows.filter(({ id }) => own.has(id)).map(({ id }) => [personOf(id), id]));
  const people = rows
    .filter(({ id, deleted }) => personOf(id) === id && !deleted)
    .map(({ id, name }) => ({ id: own.has(id) ? id : (knownAs.get(id) ?? id), name }));
  const mappings = matchPeople(people, phone, new Map([...mergedInFormat1(phone, backup), ...choices.people]), true);
  const open = new Map(mappings.filter(({ certain }) => !certain).map((mapping) => [mapping.person.id, mapping]));
  const names = namesOn(phone);
  const together = identify(mergeLists(phone.players, rows, mergeFields));

  const players = rows.flatMap((row) => {
    const identity = open.get(personOf(row.id))?.identity;
    if (identity?.kind === 'guest') return [];
    if (!identity || !open.has(row.id)) return [row];
    if (identity.kind !== 'player')
      return [names.has(nameKey(row.name)) ? edited(row, { ...row, namesake: true }, phone.stamper) : row];
    const alias = { ...row, mergedInto: identity.id };
    if (together(row.id) !== together(identity.id)) return [edited(row, alias, phone.stamper)];
    // Their names make them one. An alias with no stamp keeps the phone's player in front, and outranks no merge.
    return [together(row.id) === row.id && !row.stamps?.mergedInto ? alias : row];
  });

  function withGuests(match: UncheckedMatch): UncheckedMatch {
    const valid = validParts(match);
    const sitters: { id?: string; player: string | null }[] =
      editedResult(valid)?.seats ?? editedSitters(valid.record?.sitters ?? [], valid.edits);
    const seats = sitters.flatMap(({ id, player }, seat) => {
      const mapping = player === null ? undefined : open.get(personOf(player));
      return mapping?.identity.kind === 'guest'
        ? [{ id: id ?? String(seat), player: null, name: mapping.person.name }]
        : [];
    });
    return seats.length > 0
      ? { ...match, edits: changedMatch(valid.edits ?? { id: match.id }, { seats }, phone.stamper) }
      : match;
  }

  const anyGuests = mappings.some(({ identity }) => identity.kind === 'guest');
  return { mappings, players, withGuests: anyGuests ? withGuests : (match) => match };
}
