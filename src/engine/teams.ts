import { range, sum } from './lists';
import { type Random, shuffle } from './random';

/** By seat, the number of its team. Teams are numbered from 0, and none is empty. */
export type Teams = readonly number[];

const TRIES_AT_EVEN_TEAMS = 50;

export function teamCount(teams: Teams): number {
  return Math.max(-1, ...teams) + 1;
}

export function membersOf(teams: Teams, team: number): number[] {
  return range(teams.length).filter((seat) => teams[seat] === team);
}

/** Round the table in turn, so that partners sit opposite each other. */
export function alternateTeams(seats: number, count: number): number[] {
  return range(seats).map((seat) => seat % count);
}

/** The first of the teams that have the fewest members, of at least two teams. */
function smallestTeam(teams: readonly (number | undefined)[]): number {
  const count = Math.max(2, teamCount(teams.map((team) => team ?? 0)));
  const sizes = range(count).map((team) => teams.filter((each) => each === team).length);
  return sizes.indexOf(Math.min(...sizes));
}

/** Teams for exactly these seats. A seat with none joins the smallest, and there are two teams if there can be. */
export function fitTeams(wanted: readonly (number | undefined)[], seats: number): number[] {
  const kept = range(seats).map((seat) => wanted[seat]);
  const used = [...new Set(kept.filter((team) => team !== undefined))].sort((one, other) => one - other);
  const numbered = kept.map((team) => (team === undefined ? team : used.indexOf(team)));
  for (const seat of range(seats)) numbered[seat] ??= smallestTeam(numbered);
  const teams = numbered.map((team) => team ?? 0);
  return teamCount(teams) < 2 ? alternateTeams(seats, 2) : teams;
}

/** Their sizes differ by one at most. */
export function randomTeams(seats: number, count: number, random: Random): number[] {
  return shuffle(alternateTeams(seats, count), random);
}

/** How far apart the teams are. A team is as strong as its average player. */
function unevenness(teams: Teams, ratings: readonly number[]): number {
  const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;
  const means = range(teamCount(teams)).map((team) => mean(ratings.filter((_, seat) => teams[seat] === team)));
  return sum(means.map((each) => (each - mean(means)) ** 2));
}

/** Swaps pairs of players for as long as that brings the teams closer. */
function evenedOut(start: Teams, ratings: readonly number[]): Teams {
  const now = unevenness(start, ratings);
  for (const [one, team] of start.entries()) {
    for (const [other, otherTeam] of start.slice(0, one).entries()) {
      const swapped = start.with(one, otherTeam).with(other, team);
      if (team !== otherTeam && unevenness(swapped, ratings) < now) return evenedOut(swapped, ratings);
    }
  }
  return start;
}

/** As `randomTeams`, with the closest average ratings that a short search finds. `ratings` go by seat. */
export function evenTeams(ratings: readonly number[], count: number, random: Random): Teams {
  return range(TRIES_AT_EVEN_TEAMS)
    .map(() => evenedOut(randomTeams(ratings.length, count, random), ratings))
    .reduce((best, teams) => (unevenness(teams, ratings) < unevenness(best, ratings) ? teams : best));
}
