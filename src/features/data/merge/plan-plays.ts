import { pushToGroup } from '../../../engine/lists';
import { randomId } from '../../../engine/random';
import { nameKey } from '../../../engine/text';
import type { Play } from '../../../interchange/play';
import { shownResult } from '../../../records/edited-match';
import { historyOf } from '../../../records/history';
import { changedMatch } from '../../../records/match-edits';
import { newPlayer } from '../../../records/player-edits';
import { PLAYER_COLOURS, type Player, type ResultRecord, type StoredMatch } from '../../../records/schemas';
import { twinKey } from '../../../records/twins';
import { splitResult } from '../../../records/upgrade';
import { forEachInSlices } from '../long-jobs';
import { isBgStatsId } from './ids';
import { type Choices, type ImportPlan, noCounts } from './import-plan';
import { incomingFrom } from './incoming';
import { idOf, type Mapping, matchPeople, namesOn } from './people';
import { type Phone, sameScores } from './phone';

/** For a spreadsheet or BG Stats. They carry no stamps, so a match that the phone has stays as it is. */
export async function planPlays(phone: Phone, plays: readonly Play[], choices: Choices): Promise<ImportPlan> {
  const playerIds = new Set(phone.players.map(({ id }) => id));
  const incoming = await incomingFrom(plays, choices.lowestWins, (id) => phone.matches.has(id) || playerIds.has(id));
  const mappings = matchPeople(incoming.people, phone, choices.people, false);
  const byId = new Map(mappings.map((mapping) => [mapping.person.id, mapping]));
  const sourcesOf = await pairWithPhone(phone, incoming.results);

  const counts = noCounts();
  const matches: StoredMatch[] = [];
  const changes: ResultRecord[] = [];
  const seated = new Set<string | null>();
  let seatedTwice = 0;
  await forEachInSlices(incoming.results, (unseated) => {
    const match = splitResult(reseated(unseated, byId));
    const { id, result } = match;
    const stored = phone.matches.get(id);
    const shown = stored && shownResult(stored, phone.identify);
    if (stored?.edits?.deleted && shown) {
      counts.deleted++;
      if (!choices.bringBack) return;
      matches.push({ id, edits: changedMatch(stored.edits, { deleted: undefined }, phone.stamper) });
      changes.push(shown);
      return;
    }
    const sources = stored ? null : sourcesOf(result);
    if (!sources) {
      counts.duplicates++;
      if (stored && !sameScores(result, shown)) counts.disputed++;
      return;
    }
    matches.push({ ...match, result: { ...result, sources } });
    changes.push(result);
    const players = result.seats.flatMap(({ player }) => player ?? []);
    for (const player of players) seated.add(player);
    if (new Set(players).size < players.length) seatedTwice++;
  });

  // Someone who is only in matches that the phone already has goes by another name here.
  const isNeeded = ({ identity, newId }: Mapping): boolean => identity.kind === 'new' && seated.has(newId);
  const players = enrolled(mappings.filter(isNeeded), phone);
  return {
    records: { players, matches },
    counts: { ...counts, added: changes.length, players: players.length },
    changes,
    stored: phone.matches.size,
    mappings: mappings.filter(
      (each) => each.identity.kind !== 'new' || isNeeded(each) || choices.people.has(each.person.id),
    ),
    undecidedGames: incoming.undecidedGames,
    damaged: 0,
    seatedTwice,
    empty: plays.length - incoming.results.length,
  };
}

/**
 * Pairs the file's results, one to one, with equal ones that the phone has under other ids. The function that it gives
 * returns null for such a twin. Any other result is a real repeat of the phone's equal ones, so it shares their sources.
 */
async function pairWithPhone(
  phone: Phone,
  results: readonly ResultRecord[],
): Promise<(result: ResultRecord) => string[] | null> {
  const source = randomId().slice(0, 8);
  const inFile = new Set(results.map(({ id }) => id));
  const unpaired = new Map<string, string[]>();
  const sources = new Map<string, string[]>();
  await forEachInSlices(historyOf(phone.matches.values(), phone.identify), (shown) => {
    const [key, entries] = [twinKey(shown), [shown, ...(shown.twins ?? [])]];
    if (!entries.some(({ id }) => inFile.has(id))) pushToGroup(unpaired, key, shown.id);
    for (const each of entries.flatMap((entry) => entry.sources ?? [])) pushToGroup(sources, key, each);
  });
  return (result) => {
    const key = phone.matches.size > 0 ? twinKey(result) : '';
    const twins = unpaired.get(key) ?? [];
    // Two plays that BG Stats tells apart are two, however alike.
    const at = twins.findLastIndex((twin) => !isBgStatsId(twin) || !isBgStatsId(result.id));
    if (at < 0) return [...new Set([source, ...(sources.get(key) ?? [])])].sort();
    twins.splice(at, 1);
    return null;
  };
}

/** The result with this phone's players in its seats. */
function reseated(result: ResultRecord, mappings: ReadonlyMap<string, Mapping>): ResultRecord {
  const seats = result.seats.map((seat) => {
    const mapping = seat.player === null ? undefined : mappings.get(seat.player);
    if (!mapping) return seat;
    const player = idOf(mapping);
    return { ...seat, player, ...(player === null && { name: mapping.person.name }) };
  });
  return { ...result, seats };
}

/** New players, in the freest colours. */
function enrolled(mappings: readonly Mapping[], phone: Phone): Player[] {
  const coloured = phone.players.filter(({ id }) => phone.identify(id) === id);
  const names = namesOn(phone);
  return mappings.map(({ person: { name }, newId: id }, index) => {
    const colour = index < PLAYER_COLOURS ? newPlayer(name, coloured, 0).colour : index % PLAYER_COLOURS;
    const player = { id, name, colour, archived: false, ...(names.has(nameKey(name)) && { namesake: true }) };
    names.add(nameKey(name));
    coloured.push(player);
    return player;
  });
}
