import type { ReadFile } from '../../interchange/read-file';
import { dateAndTime } from '../../ui/dates';
import { countOf } from '../../ui/old-globals';
import { matchCount } from '../../ui/words';
import type { Plan } from './merge/plan';

const SOURCES = { backup: 'Backup', csv: 'Spreadsheet', bgstats: 'BG Stats export' };

/** "Spreadsheet with 12 matches" */
export function describeFile(file: ReadFile): string {
  if (file.kind !== 'backup') return `${SOURCES[file.kind]} with ${matchCount(file.plays.length)}`;
  return `${SOURCES.backup} of ${dateAndTime(file.createdAt)}, with ${matchCount(file.matches.length)}`;
}

export function warningsOf(file: ReadFile, plan: Plan): string[] {
  const counted: [number, string][] = [
    [plan.counts.diverged, 'Went differently here and in the backup, so both copies are kept'],
    [plan.counts.disputed, 'On this phone already with another result, which stays'],
    [plan.seatedTwice, 'One player would have two seats, so the second goes to a guest'],
    [plan.empty, 'Left out for having no players'],
  ];
  return [
    ...(file.kind === 'backup' && file.parts > 1
      ? [`This is part ${file.part} of ${file.parts}. Restore the others too.`]
      : []),
    ...counted.filter(([count]) => count > 0).map(([count, cause]) => `${cause}: ${matchCount(count)}.`),
    ...(plan.leftOut > 0 ? [`Not added, for having no match in this part: ${countOf(plan.leftOut, 'player')}.`] : []),
    ...(plan.damaged > 0 ? [`Damaged, and kept unchanged: ${countOf(plan.damaged, 'record')}.`] : []),
    ...(file.kind === 'backup' ? [] : file.warnings),
  ];
}
