import type { ResultRecord } from '../../records/schemas';
import type { BarRow } from '../../ui/charts/BarChart';
import { countOf } from '../../ui/old-globals';
import { formatNumber, isolated, listOf } from '../../ui/words';
import { hasBots } from './statistics/contest';
import type { Period } from './statistics/filter';
import type { Rivalry } from './statistics/rivals';
import { leadersOf, type Standing } from './statistics/standings';

const MOST_NAMES = 3;

/** Stands in for a player whom a result names and the roster lacks. */
export const UNKNOWN_PLAYER = { name: 'Unknown player' };

type Named = readonly { readonly name: string }[];

/** "Ada and Ben", "Ada, Ben and 4 others" */
export function fewOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMES - 1), countOf(names.length - MOST_NAMES + 1, 'other')]);
}

/**
 * "Ada won the night"; while it lasts, "Ada leads with 2 wins"; of only a part of it, "Ada won 2".
 * Null if no ranked player has won.
 */
export function nightVerdict(
  standings: readonly Standing[],
  name: (id: string) => string,
  tense: 'now' | 'over' | 'part',
): string | null {
  const leaders = leadersOf(standings);
  const names = fewOf(leaders.map(({ player }) => name(player)));
  const [first, second] = leaders;
  if (!first) return null;
  switch (tense) {
    case 'now':
      return `${names} ${second ? 'lead' : 'leads'} with ${countOf(first.wins, 'win')}${second ? ' each' : ''}`;
    case 'over':
      return `${names} ${second ? 'shared' : 'won'} the night`;
    case 'part':
      return `${names} won ${formatNumber(first.wins)}${second ? ' each' : ''}`;
  }
}

function namesAt(seats: readonly number[], people: Named): string[] {
  return seats.map((seat) => isolated(people[seat]?.name ?? 'Nobody'));
}

export function matchVerdict({ status, seats }: ResultRecord, people: Named): string {
  const winners = seats.flatMap(({ winner }, seat) => (winner ? [seat] : []));
  if (status === 'abandoned') return 'Abandoned';
  if (winners.length === 0) return 'Nobody won';
  return `${fewOf(namesAt(winners, people))} ${winners.length > 1 ? 'shared the win' : 'won'}`;
}

/** What sets a match apart from the usual. */
export function marksOf(result: ResultRecord): string[] {
  return [
    ...(result.status === 'ended-early' ? ['ended early'] : []),
    ...(result.status === 'ignored' ? ['not counted'] : []),
    ...(hasBots(result) ? ['with bots'] : []),
  ];
}

/** "Dev owes Ada" */
export function debtOf({ from, to }: NonNullable<ResultRecord['forfeit']>, people: Named): string {
  const owed = to.length > 0 ? listOf(namesAt(to, people)) : 'the table';
  return `${listOf(namesAt(from, people))} ${from.length > 1 ? 'owe' : 'owes'} ${owed}`;
}

export function periodName(period: Period): string {
  switch (period.kind) {
    case 'always':
      return 'All time';
    case 'recent':
      return `The last ${countOf(period.days, 'day')}`;
    case 'year':
      return period.year;
  }
}

/** The rival's lead: "ahead 11 to 8". */
export function leadOf({ ahead, behind }: Rivalry): string {
  return `ahead ${formatNumber(behind)} to ${formatNumber(ahead)}`;
}

/** A standing as a bar of its win rate, with chance as the mark. */
export function rateRow({ wins, played, chance }: Standing): Omit<BarRow, 'label'> {
  return {
    values: [wins / played],
    mark: chance / played,
    detail: `won ${formatNumber(wins)} of ${formatNumber(played)}; chance would give ${formatNumber(Math.round(chance * 10) / 10)}`,
  };
}

/** Owns up to a chart that has no room for everyone. */
export function chartNote(note: string, shown: readonly unknown[], all: readonly unknown[]): string {
  if (shown.length === all.length) return note;
  return `${note} These are the ${shown.length} of ${formatNumber(all.length)} who played most; the filter finds the others.`;
}
