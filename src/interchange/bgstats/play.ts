import { sum } from '../../engine/lists';
import type { Play, PlayPlayer } from '../play';
import type { Warnings } from '../warnings';
import type { Export, ExportedPlay } from './schemas';
import { addUp } from './sum';

/** An export's lists, by id. */
type Lookups = { readonly [List in 'games' | 'players' | 'locations']: ReadonlyMap<string, Export[List][number]> };

export function lookupsOf({ games, players, locations }: Export): Lookups {
  const byId = <T extends { id: string }>(rows: readonly T[]): Map<string, T> =>
    new Map(rows.map((row) => [row.id, row]));
  return { games: byId(games), players: byId(players), locations: byId(locations) };
}

/** Null for one that names a game or player that the export lacks. */
export function playFrom(
  written: ExportedPlay,
  lookups: Lookups,
  number: number,
  warnings: Warnings,
): Omit<Play, 'date'> | null {
  const { uuid, gameRefId, locationRefId, durationMin, ignored, comments, playerScores, usesTeams } = written;
  const game = lookups.games.get(gameRefId);
  const stranger = playerScores.find(({ playerRefId }) => !lookups.players.has(playerRefId));
  if (!game?.name) warnings.addFault(number, 'cost/play', 'unknown-game', { id: gameRefId });
  else if (stranger) warnings.addFault(number, 'cost/play', 'unknown-player', { id: stranger.playerRefId });
  if (!game?.name || stranger) return null;

  const teams = [...new Set(playerScores.map(({ team }) => team))].filter((team) => usesTeams && team !== '').sort();
  const seated = playerScores.flatMap((score): PlayPlayer[] => {
    const person = lookups.players.get(score.playerRefId);
    const team = teams.indexOf(score.team);
    return person ? [{ ...playerFrom(score, person, number, warnings), ...(team >= 0 && { team }) }] : [];
  });
  const kind = kindOf(seated, game.cooperative);
  const players = kind === 'teams' ? seated : seated.map(({ team: _, ...player }) => player);
  const location = lookups.locations.get(locationRefId)?.name;
  return {
    game: game.name,
    ...withCategories(players, written, lookups),
    decided: true,
    kind,
    ...(uuid && { id: uuid.toLowerCase() }),
    ...(typeof game.highestWins === 'boolean' && { lowestWins: !game.highestWins }),
    ...(ignored && { ignored }),
    ...(durationMin > 0 && { minutes: durationMin }),
    ...(location && { location }),
    ...(comments.trim() && { note: comments.trim() }),
  };
}

function playerFrom(
  { score: written, winner, rank, anonymousName, metaData: automatedHere }: ExportedPlay['playerScores'][number],
  person: Export['players'][number],
  number: number,
  warnings: Warnings,
): PlayPlayer {
  const score = typeof written === 'number' ? written : addUp(written);
  if (score === null && String(written).trim() !== '') warnings.add(number, 'score-dropped', { text: written });
  if (!person.name && !person.isAnonymous) warnings.add(number, 'nameless-player');
  const automated = person.metaData || automatedHere;
  const guest = person.isAnonymous || !person.name || automated;
  return {
    name: (guest && anonymousName) || person.name,
    score,
    winner,
    ...(guest ? { guest } : { id: person.uuid.toLowerCase() || person.id }),
    ...(automated && { automated }),
    ...(rank > 0 && { place: rank }),
  };
}

/** Only people count. Where some of them beat others, they did not play together, whatever the game usually is. */
function kindOf(players: readonly PlayPlayer[], cooperative: boolean): NonNullable<Play['kind']> {
  const people = players.filter(({ automated }) => !automated);
  if (people.length <= 1) return people.length === 1 ? 'solo' : 'none';
  const sides = new Set(people.map(({ team }, seat) => team ?? -1 - seat)).size;
  const fareAlike = new Set(people.map(({ winner }) => winner)).size === 1;
  if (fareAlike && (cooperative || sides === 1)) return 'cooperative';
  if (!players.some(({ winner }) => winner)) return 'none';
  return sides > 1 && people.some(({ team }) => team !== undefined) ? 'teams' : 'individual';
}

/** With the score sheet's named rows, if they add up to everyone's score. */
function withCategories(
  players: readonly PlayPlayer[],
  { scoresheet, playerScores }: ExportedPlay,
  lookups: Lookups,
): Pick<Play, 'players' | 'categories'> {
  const categories = scoresheet.map(({ label }) => label);
  if (categories.length < 2 || categories.includes('') || new Set(categories).size < categories.length)
    return { players };
  const itemised = players.map((player, seat) => {
    const uuid = lookups.players.get(playerScores[seat]?.playerRefId ?? '')?.uuid ?? '';
    return {
      ...player,
      categoryScores: scoresheet.map(({ scores }) => addUp(Object.hasOwn(scores, uuid) ? (scores[uuid] ?? '') : '')),
    };
  });
  const addsUp = itemised.every(({ score, categoryScores }) => score === sum(categoryScores.map((each) => each ?? 0)));
  return addsUp ? { players: itemised, categories } : { players };
}
