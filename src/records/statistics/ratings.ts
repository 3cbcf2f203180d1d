import { type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { pushToGroup, sum } from '../../engine/lists';
import type { CountedMatch, Participant } from './counted-match';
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
  /** After each night on which they were rated, by its index among the nights. */
  readonly changes: readonly (readonly [night: number, points: number])[];
}

interface Rated {
  rating: Rating;
  matches: number;
}

/**
 * Rates everyone night by night. It yields after each match, so that a long history does not hold up the page.
 * Provisional ratings come last, and otherwise the most points first.
 */
export function* rateNights(nights: readonly Night<CountedMatch>[]): Generator<void, Skill[]> {
  const rated = new Map<string, Rated>();
  const changes = new Map<string, Skill['changes'][number][]>();
  for (const [night, { matches }] of nights.entries()) {
    for (const match of matches) yield rateMatch(rated, match);
    for (const player of new Set(matches.flatMap(({ participants }) => participants.map((one) => one.player)))) {
      const own = rated.get(player);
      if (own) pushToGroup(changes, player, [night, pointsOf(own.rating.mu)]);
    }
  }
  const skills = [...rated].map(([player, own]) => ({
    player,
    matches: own.matches,
    provisional: own.matches < PROVISIONAL_MATCHES,
    points: pointsOf(own.rating.mu),
    uncertainty: pointsOf(own.rating.sigma),
    changes: changes.get(player) ?? [],
  }));
  return skills.sort((one, other) => Number(one.provisional) - Number(other.provisional) || other.points - one.points);
}

/**
 * A rating at the start, and after each of these nights, which are indexes in order. It is null until the point before
 * the player's first match.
 */
export function ratingSeries({ changes }: Skill, nights: readonly number[]): (number | null)[] {
  const after = [null, ...nights.map((night) => changes.findLast(([changed]) => changed <= night)?.[1] ?? null)];
  return after.map((points, at) => points ?? (typeof after[at + 1] === 'number' ? STARTING_POINTS : null));
}

function pointsOf(skill: number): number {
  return Math.round(skill * POINTS);
}

/**
 * Bradley–Terry compares every pair of sides, and so keeps the order of places whatever the ties. openskill's default
 * model does not. A match in which all are tied says nothing about skill, and is skipped.
 */
function rateMatch(rated: Map<string, Rated>, { participants }: CountedMatch): void {
  const bySide = new Map<number, Participant[]>();
  for (const participant of participants) pushToGroup(bySide, participant.side, participant);
  const sides = [...bySide.values()];
  const rank = sides.map(([first]) => first?.place ?? 0);
  if (rank.every((place) => place === rank[0])) return;

  const ratingOf = ({ player }: Participant): Rating => rated.get(player)?.rating ?? rating();
  const before = sides.map((members) => meanRating(members.map(ratingOf)));
  // The model adds up a change for each rival, so one match of twelve would count as eleven. The mean is taken instead.
  const rivals = sides.length - 1;
  const after = rate(
    before.map((side) => [side]),
    { rank, model: bradleyTerryFull, gamma: (c, _teams, _mu, variance) => Math.sqrt(variance) / c / rivals },
  );
  for (const [index, members] of sides.entries()) {
    const [from, to] = [before[index] ?? rating(), after[index]?.[0] ?? rating()];
    for (const member of members) {
      const { mu, sigma } = ratingOf(member);
      // The less is known of a player, the further they move.
      const gain = ((to.mu - from.mu) / rivals) * (sigma / from.sigma) ** 2;
      rated.set(member.player, {
        rating: { mu: mu + gain, sigma: (sigma * to.sigma) / from.sigma },
        matches: (rated.get(member.player)?.matches ?? 0) + 1,
      });
    }
  }
}

/** A team is as strong as its average player. openskill would add them up, and expect the larger team to win. */
function meanRating(ratings: readonly Rating[]): Rating {
  return {
    mu: sum(ratings.map(({ mu }) => mu)) / ratings.length,
    sigma: Math.sqrt(sum(ratings.map(({ sigma }) => sigma ** 2)) / ratings.length),
  };
}
