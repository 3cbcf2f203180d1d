import type { ReadPlays } from '../../../interchange/read-file';
import { editedResult, shownResult } from '../../../records/edited-match';
import { edited } from '../../../records/fields';
import { isInGroup } from '../../../records/groups';
import { historyOf } from '../../../records/history';
import { changedMatch, editedMatch, type MatchChange } from '../../../records/match-edits';
import { type ResultRecord, ROW_SCHEMAS, type Rows, type StoredMatch, validRows } from '../../../records/schemas';
import { knownTitles } from '../../../records/titles';
import { splitResult } from '../../../records/upgrade';
import { forEachInSlices } from '../long-jobs';
import { type Compared, fileChange } from './file-change';
import { judgePlays, type UndecidedGame } from './how-won';
import { contentId } from './ids';
import { type Choices, type ImportPlan, noCounts } from './import-plan';
import { type Incoming, incomingFrom } from './incoming';
import { type Pairing, pairWithPhone } from './pairing';
import { enrolled, type Mapping, matchPeople, reseated } from './people';
import { type Phone, sameScores } from './phone';

/** For a table, or an export of plays. They carry no stamps, so people choose whether a match that differs is updated. */
export async function planPlays(phone: Phone, file: ReadPlays, choices: Choices): Promise<ImportPlan> {
  const history = historyOf(phone.matches.values(), phone.identify);
  const titleRows = validRows(ROW_SCHEMAS.titles, phone.tables.titles);
  const titles = knownTitles(
    titleRows.filter(({ deleted }) => !deleted),
    history,
  );
  const { plays, undecidedGames } = await judgePlays(file, titles, choices.lowestWins);
  const playerIds = new Set(phone.players.map(({ id }) => id));
  const read = await incomingFrom(plays, (id) => phone.matches.has(id) || playerIds.has(id));
  const mappings = matchPeople(read.people, phone, choices.people, false);
  const byPerson = new Map(mappings.map((mapping) => [mapping.person.id, mapping]));
  const newIds = new Set(mappings.filter(({ identity }) => identity.kind === 'new').map(({ newId }) => newId));
  const incoming: Incoming[] = [];
  await forEachInSlices(read.incoming, (each) => {
    incoming.push({ ...each, result: { ...reseated(each.result, byPerson), id: idInGroup(phone, each.result.id) } });
  });
  const isHere = (id: string): boolean => isInGroup(phone.matches.get(id) ?? {}, phone.group);
  const isStored = (id: string): boolean => phone.matches.has(id) && !phone.matches.get(id)?.edits?.withdrawn;
  const pairing = await pairWithPhone(
    incoming,
    history.filter(({ id }) => isHere(id)),
    isStored,
  );

  const counts = noCounts();
  const matches: StoredMatch[] = [];
  const changes: ResultRecord[] = [];
  const updates: (Compared & { change: MatchChange })[] = [];
  const write = (match: StoredMatch, stored?: StoredMatch): void => {
    const shown = editedResult({ ...stored, ...match });
    matches.push(match);
    if (shown) changes.push(shown);
  };
  const add = ({ result }: Incoming): void => {
    counts.added++;
    write(newMatch(phone, result, pairing));
  };
  const edit = (stored: StoredMatch, change: MatchChange): void =>
    write({ id: stored.id, edits: changedMatch(stored.edits ?? { id: stored.id }, change, phone.stamper) }, stored);

  await forEachInSlices(incoming, (each) => {
    const pair = pairing.pairs.get(each);
    const stored = pair && phone.matches.get(pair.id);
    const shown = stored && shownResult(stored, phone.identify);
    if (!pair) add(each);
    else if (shown && stored.edits?.deleted) {
      counts.deleted++;
      if (!choices.bringBack) return;
      counts.added++;
      edit(stored, { deleted: undefined });
    } else {
      const compared = shown && pair.by !== 'twin' && { stored, shown, incoming: each, by: pair.by };
      const change = compared ? fileChange(compared, phone.identify, (id) => newIds.has(id)) : {};
      if (compared && Object.keys(change).length > 0) updates.push({ ...compared, change });
      else {
        counts.duplicates++;
        if (pair.by === 'id' && !sameScores(each.result, shown)) counts.disputed++;
      }
    }
  });

  // An old file must not undo what was played or corrected here, unless people ask for that.
  const madeHere = updates.some(
    ({ stored, change }) => change.scores && (stored.result?.logLength || stored.edits?.scores),
  );
  const handling = choices.changed ?? (madeHere ? 'keep' : 'update');
  await forEachInSlices(updates, ({ stored, change, by, incoming: each }) => {
    if (handling === 'add' && by === 'likeness') add(each);
    else if (handling === 'update') {
      counts.updated++;
      edit(stored, change);
    } else counts.duplicates++;
  });

  const seated = new Set(changes.flatMap(({ seats }) => seats.map(({ player }) => player)));
  // Someone who is only in matches that the phone already has goes by another name here.
  const isNeeded = ({ identity, newId }: Mapping): boolean => identity.kind === 'new' && seated.has(newId);
  const players = enrolled(mappings.filter(isNeeded), phone);
  return {
    records: {
      players,
      matches,
      titles: matches.length > 0 ? chosenTitles(phone, titleRows, undecidedGames, choices) : [],
    },
    isRestore: false,
    counts: { ...counts, players: players.length },
    changes,
    stored: phone.matches.size,
    mappings: mappings.filter(
      (each) => each.identity.kind !== 'new' || isNeeded(each) || choices.people.has(each.person.id),
    ),
    undecidedGames,
    changed:
      updates.length > 0
        ? {
            matches: updates.map(({ shown }) => shown),
            handling,
            mayBeNew: updates.some(({ by }) => by === 'likeness'),
          }
        : null,
    damaged: 0,
    seatedTwice: changes.filter(hasSomeoneTwice).length,
  };
}

function hasSomeoneTwice({ seats }: ResultRecord): boolean {
  const players = seats.flatMap(({ player }) => player ?? []);
  return new Set(players).size < players.length;
}

/** A match that another of the phone's groups has is a match of its own in this one. */
function idInGroup({ matches, group }: Phone, id: string): string {
  return isInGroup(matches.get(id) ?? {}, group) ? id : contentId(`${id} ${group}`, () => false);
}

function newMatch(phone: Phone, whole: ResultRecord, { sourcesOf }: Pairing): StoredMatch {
  let { id } = whole;
  while (phone.matches.has(id) && !phone.matches.get(id)?.edits?.withdrawn) id = contentId(id, () => false);
  const match = splitResult({ ...whole, id, sources: sourcesOf(whole) });
  const withdrawn = phone.matches.get(id)?.edits;
  if (!withdrawn) return match;
  // An import that was undone left its result, which a later stamp replaces, and its edits, which are cleared.
  const edits = editedMatch(withdrawn, { id, ...match.edits, groups: withdrawn.groups }, phone.stamper);
  return { id, result: { ...match.result, stamp: phone.stamper.next() }, edits };
}

/** The phone remembers which way people said that a title's scores run. */
function chosenTitles(
  { stamper }: Phone,
  rows: readonly Rows['titles'][],
  games: readonly UndecidedGame[],
  choices: Choices,
): Rows['titles'][] {
  return games.flatMap(({ key, title, lowestWins }) => {
    const row = rows.find(({ id }) => id === key) ?? { id: key, name: title };
    return choices.lowestWins.has(key)
      ? [edited<Rows['titles']>(row, { ...row, lowestWins, deleted: undefined }, stamper)]
      : [];
  });
}
