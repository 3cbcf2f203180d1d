import { pushToGroup } from '../../engine/lists';
import { memoized } from '../../engine/memoize';
import { titleKey } from '../names';
import type { NightRecord, ResultRecord } from '../schemas';
import { type CountedMatch, countedMatch, isCounted, type Play, playedIn, playOf, wasPlayed } from './counted-match';
import { addDays } from './days';

export type Period =
  | { readonly kind: 'always' }
  | { readonly kind: 'recent'; readonly days: number }
  | { readonly kind: 'year'; readonly year: string };

export interface Filter {
  /** A `gameKey`, or null for every game. */
  readonly game: string | null;
  readonly period: Period;
  /** Only matches that all of these played, and only these are ranked. Empty means everyone. */
  readonly players: readonly string[];
  readonly withBots: boolean;
}

export const EVERYTHING: Filter = { game: null, period: { kind: 'always' }, players: [], withBots: false };

/** Games are told apart by title, so that those on the score sheet or from an import each have their own. */
export const gameKey = memoized(titleKey);

export interface PlayedGame {
  readonly key: string;
  /** `game`, `title`, `lowestWins` and `night` are those of its latest match. */
  readonly game: string;
  readonly title: string;
  readonly lowestWins: boolean;
  readonly night: string;
  readonly matches: number;
}

/** The most played first. */
export function gamesIn(results: readonly ResultRecord[]): PlayedGame[] {
  return mostPlayedFirst(gamesAsMet(results));
}

export function mostPlayedFirst(games: readonly PlayedGame[]): PlayedGame[] {
  return games.toSorted((one, other) => other.matches - one.matches);
}

/** In the order of their first matches. */
export function gamesAsMet(results: readonly ResultRecord[]): PlayedGame[] {
  const games = new Map<string, PlayedGame>();
  for (const { game, title, lowestWins, night } of results) {
    const key = gameKey(title);
    games.set(key, { key, game, title, lowestWins, night, matches: (games.get(key)?.matches ?? 0) + 1 });
  }
  return [...games.values()];
}

function boundsOf(period: Period, tonight: string): [first: string, last: string] {
  switch (period.kind) {
    case 'always':
      return ['0000', '9999-99'];
    case 'recent':
      return [addDays(tonight, 1 - period.days), tonight];
    case 'year':
      return [`${period.year}-01-01`, `${period.year}-12-31`];
  }
}

/** The matches to list: also those that the statistics leave out. */
export function matching<T extends ResultRecord>(results: readonly T[], filter: Filter, tonight: string): T[] {
  const [first, last] = boundsOf(filter.period, tonight);
  return results.filter(
    (result) =>
      result.night >= first &&
      result.night <= last &&
      (filter.game === null || gameKey(result.title) === filter.game) &&
      filter.players.every((player) => playedIn(result, player)),
  );
}

/** Whether a night is listed for its name or note, even with no match. */
export function isListedAlone({ id, name, note }: NightRecord, filter: Filter, tonight: string): boolean {
  const [first, last] = boundsOf(filter.period, tonight);
  return Boolean(name || note) && filter.game === null && filter.players.length === 0 && id >= first && id <= last;
}

function withOnly(counted: CountedMatch[], players: readonly string[]): CountedMatch[] {
  if (players.length === 0) return counted;
  return counted.map(({ participants, ...match }) => ({
    ...match,
    participants: participants.filter(({ player }) => players.includes(player)),
  }));
}

/** The matches that rank people. */
export function countedMatches(
  results: readonly ResultRecord[],
  { players, withBots }: Pick<Filter, 'players' | 'withBots'>,
): CountedMatch[] {
  return withOnly(results.filter((result) => isCounted(result, withBots)).map(countedMatch), players);
}

/** The matches against the game, which have a record of their own. With `players`, only they are participants. */
export function matchesAgainstTheGame(
  results: readonly ResultRecord[],
  play: Exclude<Play, 'against-people'>,
  players: readonly string[] = [],
): CountedMatch[] {
  return withOnly(results.filter((result) => wasPlayed(result) && playOf(result) === play).map(countedMatch), players);
}

/** The matches in which people can be on one side: in teams, or together against the game. */
export function matchesWithPartners(results: readonly ResultRecord[], withBots: boolean): CountedMatch[] {
  return results
    .filter(({ kind }) => kind === 'teams' || kind === 'cooperative')
    .filter((result) => isCounted(result, withBots) || (wasPlayed(result) && playOf(result) === 'together'))
    .map(countedMatch);
}

/** Each game with its matches, the most played first. */
export function matchesByGame(counted: readonly CountedMatch[]): [PlayedGame, CountedMatch[]][] {
  const byKey = new Map<string, CountedMatch[]>();
  for (const match of counted) pushToGroup(byKey, gameKey(match.result.title), match);
  return gamesIn(counted.map(({ result }) => result)).map((game) => [game, byKey.get(game.key) ?? []]);
}
