import * as v from 'valibot';
import type { Backup, MatchEntry, Row, SmallTables } from '../../../interchange/backup/format';
import type { ReadFile } from '../../../interchange/read-file';
import { PLAYER_COLOURS, type Player, PlayerSchema, validRows } from '../../../records/schemas';
import { newPlayer } from '../../../storage/players';
import { damagedRows, hasDamagedLog, isDamaged } from '../backup/damage';
import { rawTable, storedSmallTables } from '../backup/stored';
import { forEachInSlices, type Progress } from '../long-jobs';
import { type FilePerson, incomingFrom, type UndecidedGame } from './incoming';
import { type MatchPlan, planMatches } from './matches';
import { type Identity, idOf, type Mapping, matchPeople, playersIn, reseated } from './people';
import { absentRows, mergeMemos, mergeNights, mergePacks } from './shelves';

/** What people changed in the preview. */
export interface Choices {
  /** By the id of the person in the file. */
  readonly people: ReadonlyMap<string, Identity>;
  /** By the key of an `UndecidedGame`. */
  readonly lowestWins: ReadonlyMap<string, boolean>;
}

export function noChoices(): Choices {
  return { people: new Map(), lowestWins: new Map() };
}

/** All that an import would do. Making it changes nothing. */
export interface ImportPlan extends MatchPlan {
  readonly tables: SmallTables;
  readonly mappings: readonly Mapping[];
  readonly undecidedGames: readonly UndecidedGame[];
  /** Records that cannot be read; they come along as they are. */
  readonly damaged: number;
  /** Matches in which two seats would be the same player. */
  readonly seatedTwice: number;
  /** Players whom a part of a backup lists, but who are not added because none of its matches has them. */
  readonly leftOut: number;
  /** Plays that are left out because nobody is in them. */
  readonly empty: number;
}

export async function planImport(file: ReadFile, choices: Choices, progress?: Progress): Promise<ImportPlan> {
  const [phone, results] = await Promise.all([storedSmallTables(), rawTable('results').toCollection().primaryKeys()]);
  const storedIds = new Set([...results, ...phone.players.map(({ id }) => id)]);
  const incoming = await incomingFrom(file, choices.lowestWins, (id) => storedIds.has(id));
  const roster = validRows(PlayerSchema, phone.players);
  const mappings = matchPeople(incoming.people, roster, choices.people, file.kind === 'backup');
  const byId = new Map(mappings.map((mapping) => [mapping.person.id, mapping]));

  const seated: MatchEntry[] = [];
  const inMatches = new Set<string>();
  let seatedTwice = 0;
  await forEachInSlices(incoming.matches, (match) => {
    const { entry, twice } = reseated(match, byId);
    for (const id of playersIn(match)) inMatches.add(id);
    seated.push(entry);
    if (twice) seatedTwice++;
  });
  const matches = await planMatches(seated, file.kind === 'backup', progress);

  const needed = new Set<string>();
  await forEachInSlices(matches.changes, ({ entry }) => {
    for (const id of playersIn(entry)) needed.add(id);
  });
  // Every part lists all the players. One with no match in this part may have been merged here, if the rosters overlap.
  const mayBeMerged = file.kind === 'backup' && file.parts > 1 && mappings.some(({ certain }) => certain);
  const idle = ({ person }: Mapping): boolean => !inMatches.has(person.id);
  // Someone who is only in matches that the phone has already was merged or renamed here, and must not come back.
  const isWanted = (mapping: Mapping): boolean =>
    needed.has(mapping.newId) || (idle(mapping) && (!mayBeMerged || choices.people.has(mapping.person.id)));
  const newcomers = mappings.filter(({ identity }) => identity.kind === 'new');
  const leftOut = newcomers.filter((mapping) => idle(mapping) && !isWanted(mapping)).length;
  const joining = newcomers.filter(isWanted);
  const players = enrolled(
    joining.map(({ person, newId }) => ({ ...person, id: newId })),
    roster,
  );
  const shown = mappings.filter(
    (mapping) => mapping.identity.kind !== 'new' || isWanted(mapping) || choices.people.has(mapping.person.id),
  );

  const common = { ...matches, mappings: shown, undecidedGames: incoming.undecidedGames, seatedTwice, leftOut };
  if (file.kind !== 'backup') {
    return {
      ...common,
      tables: { players, nights: [], packs: [], memos: [] },
      damaged: 0,
      empty: file.plays.length - seated.length,
    };
  }
  const playerId = (id: string): string => {
    const mapping = byId.get(id);
    return (mapping && idOf(mapping)) ?? id;
  };
  const tables = {
    players: [
      ...players,
      ...absentRows(
        file.players.filter((row): boolean => !v.is(PlayerSchema, row)),
        phone.players,
      ),
    ],
    nights: mergeNights(file.nights, phone.nights),
    packs: mergePacks(file.packs, phone.packs),
    memos: mergeMemos(file.memos, phone.memos, playerId),
  };
  return { ...common, tables, damaged: await countDamage(file), empty: 0 };
}

/** People from a backup keep their colours; others get the freest. */
function enrolled(people: readonly FilePerson[], roster: readonly Player[]): Row[] {
  const coloured = [...roster];
  return people.map((person, index) => {
    const colour = index < PLAYER_COLOURS ? newPlayer(person.name, coloured).colour : index % PLAYER_COLOURS;
    const player = { colour, archived: false, ...person };
    coloured.push(player);
    return player;
  });
}

async function countDamage(backup: Backup): Promise<number> {
  let count = damagedRows(backup).length;
  const open: MatchEntry[] = [];
  await forEachInSlices(backup.matches, (entry) => {
    if (isDamaged(entry)) count++;
    else if (entry.bookmark) open.push(entry);
  });
  for (const { record, lines = [] } of open) if (await hasDamagedLog(record, lines)) count++;
  return count;
}

export function changesNothing({ changes, tables }: ImportPlan): boolean {
  return changes.length === 0 && Object.values(tables).every((rows) => rows.length === 0);
}
