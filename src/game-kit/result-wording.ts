import { plural, t } from '@lingui/core/macro';
import { pushToGroup } from '../engine/lists';
import type { Seat } from '../engine/table';
import { sidesOf } from '../records/ranking';
import type { ResultRecord } from '../records/schemas';
import { isolated, listOf } from '../ui/words';
import type { Names } from './match-props';
import { teamName } from './titles/team-name';

/** A larger team is called by its number. */
const MOST_NAMED = 3;

export function winnersOf({ seats }: ResultRecord): Seat[] {
  return seats.flatMap(({ winner }, seat) => (winner ? [seat] : []));
}

/** The seats of each team, or where there are no teams each seat alone. */
export function seatsByTeam(result: ResultRecord): Seat[][] {
  const teams = new Map<number, Seat[]>();
  for (const [seat, side] of sidesOf(result).entries()) pushToGroup(teams, result.kind === 'teams' ? side : seat, seat);
  return [...teams.values()];
}

function teamHeadline(result: ResultRecord, name: Names): string {
  const won = seatsByTeam(result).filter((seats) => seats.some((seat) => result.seats[seat]?.winner));
  const [seats = []] = won;
  if (won.length > 1) return plural({ teams: won.length }, { one: '# team wins', other: '# teams share the win' });
  if (seats.length > MOST_NAMED) return t`${{ winner: teamName(result.seats[seats[0] ?? 0]?.team ?? 0) }} wins`;
  return t`${{ winners: listOf(seats.map(name)) }} win`;
}

export function headlineOf(result: ResultRecord, name: Names): string {
  const { kind, seats, status } = result;
  const winners = winnersOf(result).map(name);
  if (status !== 'abandoned') {
    if (kind === 'none') return t`Played, with no result`;
    if (kind === 'cooperative') return winners.length > 0 ? t`You all win` : t`You all lose`;
    if (kind === 'solo' && winners.length === 0) return t`${{ player: name(0) }} loses`;
  }
  if (winners.length === 0) return t`No winner`;
  if (winners.length === 1) return t`${{ winner: listOf(winners) }} wins`;
  if (kind === 'teams') return teamHeadline(result, name);
  return winners.length === seats.length && seats.length > 2
    ? t`Everyone shares the win`
    : t`${{ winners: listOf(winners) }} share the win`;
}

export function forfeitText({ from, to, text }: NonNullable<ResultRecord['forfeit']>, name: Names): string {
  const [losers, winners, forfeit] = [listOf(from.map(name)), listOf(to.map(name)), isolated(text)];
  return plural(
    { owing: from.length },
    {
      one: `${losers} owes ${winners}: ${forfeit}`,
      other: `${losers} owe ${winners}: ${forfeit}`,
    },
  );
}
