import { addToCount, pushToGroup } from '../engine/lists';
import { memoized } from '../engine/memoize';
import { titleKey } from './names';
import { ownGame } from './own-games';
import type { ResultRecord, Rows, TITLE_KINDS } from './schemas';

export interface HowWon {
  readonly kind: (typeof TITLE_KINDS)[number];
  readonly lowestWins: boolean;
  /** No score is kept: people say who won. */
  readonly pickWinner: boolean;
}

/** How a game is played and won. */
export interface Title extends HowWon {
  readonly name: string;
  /** The rows of its score sheet. With none, the rows are rounds. */
  readonly categories: readonly string[];
  readonly target: number | null;
  /** Each member of a team scores, and the team has their sum. */
  readonly memberScores: boolean;
  /** Players score one after another, and no deal passes from round to round. */
  readonly takesTurns: boolean;
}

/** By `titleKey`. */
export type Titles = ReadonlyMap<string, Title>;

/** What is assumed of a title until someone says otherwise. */
export const PLAIN_TITLE: Title = {
  name: '',
  kind: 'individual',
  lowestWins: false,
  pickWinner: false,
  categories: [],
  target: null,
  memberScores: false,
  takesTurns: false,
};

/** The kind of a result, when this many people play. */
export function kindFor({ kind }: Pick<HowWon, 'kind'>, players: number): HowWon['kind'] | 'solo' {
  return players === 1 ? 'solo' : kind;
}

/** The most common value, and of those that are equally common the latest. */
function usual<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) addToCount(counts, value);
  const most = Math.max(...counts.values());
  return values.findLast((value) => counts.get(value) === most);
}

/** A title is won as most of its results were. One that was played alone tells nothing about teams. */
function titleFrom(results: readonly ResultRecord[]): Title {
  const hasScores = ({ seats }: ResultRecord): boolean => seats.some(({ score }) => score !== null);
  const scored = results.filter(hasScores);
  const decided = results.filter(({ kind, status }) => kind !== 'none' && status !== 'abandoned');
  const kinds = decided.flatMap(({ kind = 'individual' }) => (kind === 'solo' || kind === 'none' ? [] : [kind]));
  return {
    ...PLAIN_TITLE,
    name: results.at(-1)?.title ?? '',
    kind: usual(kinds) ?? 'individual',
    lowestWins: usual((scored.length > 0 ? scored : results).map(({ lowestWins }) => lowestWins)) ?? false,
    pickWinner: usual(decided.map((result) => !hasScores(result))) ?? false,
    categories: results.findLast(({ categories }) => categories)?.categories ?? [],
  };
}

function titleInRow(row: Rows['titles'], known: Title = PLAIN_TITLE): Title {
  return {
    name: row.name,
    kind: row.kind ?? known.kind,
    lowestWins: row.lowestWins ?? known.lowestWins,
    pickWinner: row.pickWinner ?? known.pickWinner,
    categories: row.categories ?? known.categories,
    target: row.target === undefined ? known.target : row.target,
    memberScores: row.memberScores ?? false,
    takesTurns: row.takesTurns ?? false,
  };
}

/**
 * Every title that has a row or a result, the latest played first. `results` are in their order of play. What someone
 * has set up beats what the results suggest.
 */
export function knownTitles(rows: readonly Rows['titles'][], results: readonly ResultRecord[]): Titles {
  const keyOf = memoized(titleKey);
  const played = new Map<string, ResultRecord[]>();
  for (const result of results.toReversed()) if (result.title) pushToGroup(played, keyOf(result.title), result);
  const titles = new Map([...played].map(([key, latestFirst]) => [key, titleFrom(latestFirst.reverse())]));
  for (const row of rows) titles.set(row.id, titleInRow(row, titles.get(row.id)));
  return titles;
}

/** What a typed name means, whatever its case, spacing or punctuation: one of our own games, or one of `titles`. */
export function titleNamed(titles: Titles, name: string): Title | undefined {
  const own = ownGame(name);
  return own ? { ...PLAIN_TITLE, name: own.name, lowestWins: own.lowestWins } : titles.get(titleKey(name.trim()));
}

/** A seat's score in each category. It has none once its total has been corrected to something else. */
export function categoryScoresOf({ categories = [], seats }: ResultRecord, seat: number): Map<string, number> {
  const { score = null, categoryScores = [] } = seats[seat] ?? {};
  const scores = categories.flatMap((name, row): [string, number][] => {
    const points = categoryScores[row];
    return typeof points === 'number' ? [[name, points]] : [];
  });
  const total = scores.reduce((soFar, [, points]) => soFar + points, 0);
  return new Map(score !== null && Math.abs(total - score) < 0.0005 ? scores : []);
}
