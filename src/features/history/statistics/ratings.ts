import { type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { placesOf } from '../../../engine/places';
import type { Contest } from './contest';
import type { Night } from './nights';

export const PROVISIONAL_MATCHES = 10;

/** openskill starts everyone at 25; forty times that gives whole numbers around 1,000. */
const POINTS = 40;

export const STARTING_POINTS = 25 * POINTS;

export interface Skill {
  readonly player: string;
  readonly matches: number;
  readonly provisional: boolean;
  readonly points: number;
  /** One standard deviation, in points. */
  readonly uncertainty: number;
  /** Before the first night, then after each; null until the night before their first match. */
  readonly series: readonly (number | null)[];
}

interface Rated {
  rating: Rating;
  matches: number;
}

/**
 * Rates everyone night by night, and keeps a series of ratings for each of `charted`. It yields after each match, so
 * that a long history does not hold up the page. Provisional ratings come last, and otherwise the most points first.
 */
export function* rateNights(nights: readonly Night<Contest>[], charted: readonly string[]): Generator<void, Skill[]> {
  const rated = new Map<string, Rated>();
  const charts = new Map(charted.map((player): [string, (number | null)[]] => [player, [null]]));
  for (const { matches } of nights) {
    for (const contest of matches) yield rateContest(rated, contest);
    for (const [player, series] of charts) {
      const own = rated.get(player);
      if (own && series.at(-1) === null) series[series.length - 1] = STARTING_POINTS;
      series.push(own ? pointsOf(own.rating.mu) : null);
    }
  }
  const skills = [...rated].map(([player, own]) => ({
    player,
    matches: own.matches,
    provisional: own.matches < PROVISIONAL_MATCHES,
    points: pointsOf(own.rating.mu),
    uncertainty: pointsOf(own.rating.sigma),
    series: charts.get(player) ?? [],
  }));
  return skills.sort((one, other) => Number(one.provisional) - Number(other.provisional) || other.points - one.points);
}

function pointsOf(skill: number): number {
  return Math.round(skill * POINTS);
}

/**
 * Bradley–Terry compares every pair of players, and so keeps the order of places whatever the ties. openskill's default
 * model does not. A match in which all are tied says nothing about skill, and is skipped.
 */
function rateContest(rated: Map<string, Rated>, { entrants }: Contest): void {
  const rank = placesOf(entrants.map(({ finish }) => [finish]));
  if (rank.every((place) => place === 1)) return;
  const ratingOf = (player: string): Rating => rated.get(player)?.rating ?? rating();
  // The model adds up a change for each rival, so one match of twelve would count as eleven. The mean is taken instead.
  const rivals = entrants.length - 1;
  const after = rate(
    entrants.map(({ player }) => [ratingOf(player)]),
    {
      rank,
      model: bradleyTerryFull,
      gamma: (c, _teams, _mu, variance) => Math.sqrt(variance) / c / rivals,
    },
  );
  for (const [index, { player }] of entrants.entries()) {
    const [before, summed] = [ratingOf(player), after[index]?.[0] ?? rating()];
    const mu = before.mu + (summed.mu - before.mu) / rivals;
    rated.set(player, { rating: { mu, sigma: summed.sigma }, matches: (rated.get(player)?.matches ?? 0) + 1 });
  }
}
