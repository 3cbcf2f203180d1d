import { plural, t } from '@lingui/core/macro';
import { ranksPeople, sidesOf, wonAgainstScores } from '../../records/ranking';
import type { ResultRecord } from '../../records/schemas';
import { hasBots, isPerson, winningSeats } from '../../records/statistics/counted-match';
import { leadersOf, type Wins } from '../../records/statistics/win-totals';
import { leadingText, shortListOf, unknownPlayer } from '../night-leaders';
import { isolated, listOf, titleText } from '../words';

type Named = readonly { readonly name: string }[];

/** A count that stands alone. */
export function winCount(wins: number): string {
  return plural(wins, { one: '# win', other: '# wins' });
}

/**
 * "Ada won the night"; while it lasts, "Ada leads with 2 wins"; of only some of its matches, "Ada won 2".
 * Null if no named player has won.
 */
export function nightOutcome(
  winTotals: readonly Wins[],
  name: (id: string) => string,
  extent: 'so-far' | 'whole' | 'filtered',
): string | null {
  if (extent === 'so-far') return leadingText(winTotals, name);
  const leaders = leadersOf(winTotals);
  const [first, second] = leaders;
  if (!first) return null;
  const [player, players] = [name(first.player), shortListOf(leaders.map((leader) => name(leader.player)))];
  if (extent === 'whole') return second ? t`${players} shared the night` : t`${player} won the night`;
  const { wins } = first;
  return second
    ? plural(wins, { one: `${players} won # each`, other: `${players} won # each` })
    : plural(wins, { one: `${player} won #`, other: `${player} won #` });
}

function namesAt(seats: readonly number[], people: Named): string[] {
  return seats.map((seat) => isolated((people[seat] ?? unknownPlayer()).name));
}

export function matchOutcome(result: ResultRecord, people: Named): string {
  if (result.status === 'abandoned') return t`Abandoned`;
  if (result.kind === 'none') return t`No result recorded`;
  if (!ranksPeople(result)) return outcomeAgainstTheGame(result, people);
  const [winners, sides] = [winningSeats(result), sidesOf(result)];
  const names = shortListOf(namesAt(winners, people));
  if (winners.length === 0) return t`Nobody won`;
  if (winners.length === 1) return t`${{ player: names }} won`;
  const teams = new Set(winners.map((seat) => sides[seat])).size;
  if (teams === 1) return t`${{ players: names }} won as a team`;
  return teams < winners.length
    ? plural(teams, { one: '# team shared the win', other: '# teams shared the win' })
    : t`${{ players: names }} shared the win`;
}

function outcomeAgainstTheGame(result: ResultRecord, people: Named): string {
  const seats = result.seats.flatMap((sitter, seat) => (isPerson(sitter) ? [seat] : []));
  const [names, won] = [shortListOf(namesAt(seats, people)), winningSeats(result).length > 0];
  if (seats.length === 0) return won ? t`Won against the game` : t`Lost against the game`;
  if (seats.length === 1) return won ? t`${{ player: names }} beat the game` : t`${{ player: names }} lost to the game`;
  return won ? t`${{ players: names }} won together` : t`${{ players: names }} lost together`;
}

/** A match's title, safe to put beside other words. */
export function gameName({ title }: { readonly title: string }): string {
  return isolated(titleText(title));
}

/** Where a match was played, if that is known: "at Ada’s". */
export function locationText({ location }: Pick<ResultRecord, 'location'>): string | null {
  return location ? t`at ${{ place: isolated(location) }}` : null;
}

/** Which score wins, or that the winner did not have it. Null where scores decide nothing. */
export function scoringText(result: ResultRecord): string | null {
  if (!ranksPeople(result) || result.seats.every(({ score }) => score === null)) return null;
  if (wonAgainstScores(result))
    return result.lowestWins ? t`Won without the lowest score` : t`Won without the highest score`;
  return result.lowestWins ? t`Lowest score wins` : t`Highest score wins`;
}

/** Short labels for what is unusual about a match. */
export function labelsOf(result: ResultRecord): string[] {
  return [
    ...(result.kind === 'teams' ? [t`in teams`] : []),
    ...(result.kind === 'cooperative' ? [t`co-operative`] : []),
    ...(result.kind === 'solo' ? [t`solo`] : []),
    ...(result.status === 'ended-early' ? [t`ended early`] : []),
    ...(result.status === 'ignored' ? [t`not counted`] : []),
    ...(hasBots(result) ? [t`with bots`] : []),
    ...(result.seats.some(({ automated }) => automated) ? [t`with an automated opponent`] : []),
  ];
}

/** "Dev owes Ada" */
export function debtOf({ from, to }: NonNullable<ResultRecord['forfeit']>, people: Named): string {
  const [losers, winners, count] = [listOf(namesAt(from, people)), listOf(namesAt(to, people)), from.length];
  return to.length > 0
    ? plural(count, { one: `${losers} owes ${winners}`, other: `${losers} owe ${winners}` })
    : plural(count, { one: `${losers} owes everyone else`, other: `${losers} owe everyone else` });
}
