import { plural, t } from '@lingui/core/macro';
import type { Period } from '../../records/statistics/filter';
import type { Partnership } from '../../records/statistics/partners';
import type { Rivalry } from '../../records/statistics/rivals';
import type { WinTotal } from '../../records/statistics/win-totals';
import type { HowWon } from '../../records/titles';
import type { BarRow } from '../../ui/charts/BarChart';
import { yearName } from '../../ui/results/dates';
import { dotted, formatNumber } from '../../ui/words';

export function durationText(minutes: number): string {
  return plural(minutes, { one: '# min', other: '# min' });
}

export function periodName(period: Period): string {
  switch (period.kind) {
    case 'always':
      return t`All time`;
    case 'recent':
      return plural({ days: period.days }, { one: 'The last day', other: 'The last # days' });
    case 'year':
      return yearName(period.year);
  }
}

/** The value and detail of a tile that names a player's nemesis. */
export function nemesisTile(
  nemesis: Rivalry | undefined,
  name: (id: string) => string,
): { value: string; detail: string } {
  if (!nemesis) return { value: t`Nobody`, detail: t`no rival is ahead overall` };
  const [ahead, behind] = [nemesis.behind, formatNumber(nemesis.ahead)];
  return {
    value: name(nemesis.rival),
    detail: plural(ahead, { one: `ahead # time, behind ${behind}`, other: `ahead # times, behind ${behind}` }),
  };
}

/** A bar for a player's win rate, with a mark at the rate that luck alone would give. */
export function rateRow({ wins, played, winsByLuck }: WinTotal): Omit<BarRow, 'label'> {
  const byLuck = formatNumber(Math.round(winsByLuck * 10) / 10);
  return {
    values: [wins / played],
    mark: winsByLuck / played,
    detail: t`won ${{ wins: formatNumber(wins) }} of ${{ matches: formatNumber(played) }}; luck alone would give ${byLuck}`,
  };
}

/** The value and detail of a tile that names a player's best partner. */
export function partnerTile(
  { partner, wins, played }: Partnership,
  name: (id: string) => string,
): { value: string; detail: string } {
  return {
    value: name(partner),
    detail: t`won ${{ wins: formatNumber(wins) }} of ${{ matches: formatNumber(played) }} together`,
  };
}

/** "7 of 9" */
export function winsOutOf({ wins, played }: Pick<WinTotal, 'wins' | 'played'>): string {
  return t`${{ wins: formatNumber(wins) }} of ${{ matches: formatNumber(played) }}`;
}

/** A stacked bar of matches won and lost. */
export function wonAndLostRow(record: Pick<WinTotal, 'wins' | 'played'>): Omit<BarRow, 'label'> {
  return { values: [record.wins, record.played - record.wins], text: winsOutOf(record) };
}

/** "In teams · lowest score wins" */
export function howWonText({ kind, lowestWins, pickWinner }: HowWon): string {
  if (kind === 'cooperative') {
    const score = lowestWins ? t`a low score is better` : t`a high score is better`;
    return dotted(t`All together against the game`, !pickWinner && score);
  }
  const score = lowestWins ? t`lowest score wins` : t`highest score wins`;
  return dotted(kind === 'teams' ? t`In teams` : t`Each alone`, pickWinner ? t`the winner is picked` : score);
}

type Counted = { readonly length: number };

/** Says so if a chart has no room for every player. */
export function playersLeftOut(shown: Counted, all: Counted): string | undefined {
  if (shown.length >= all.length) return undefined;
  return t`Only the ${{ shown: shown.length }} of ${{ all: formatNumber(all.length) }} players who played most are shown.`;
}

/** Says so if a chart has no room for every game. */
export function gamesLeftOut(shown: Counted, all: Counted): string | undefined {
  if (shown.length >= all.length) return undefined;
  return t`Only the ${{ shown: shown.length }} most played of ${{ all: formatNumber(all.length) }} games are shown.`;
}

/** The note under a chart of players. Where some are left out, it says so. */
export function chartNote(explanation: string, shown: Counted, all: Counted): string {
  return dotted(explanation, playersLeftOut(shown, all));
}
