import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { ReadFile } from '../../interchange/read-file';
import { type Remark, wordRemark } from '../../interchange/remarks';
import { dateAndTime } from '../../ui/dates';
import { listOf } from '../../ui/words';
import type { SaveFailure } from './merge/apply';
import type { ImportPlan } from './merge/import-plan';

/** A reader's refusal or warning, in the app's language. */
export function describeRemark(remark: Remark): string {
  return wordRemark(remark, { translate: (id, values) => i18n._(id, values), listOf });
}

export function describeFile(file: ReadFile): string {
  const matches = (file.kind === 'backup' ? file.matches.filter(({ edits }) => !edits?.deleted) : file.plays).length;
  switch (file.kind) {
    case 'bgg':
      return plural(matches, {
        one: 'BoardGameGeek history with # match',
        other: 'BoardGameGeek history with # matches',
      });
    case 'table':
      return plural(matches, { one: 'Spreadsheet with # match', other: 'Spreadsheet with # matches' });
    case 'bgstats':
      return plural(matches, { one: 'BG Stats export with # match', other: 'BG Stats export with # matches' });
    case 'backup': {
      const date = dateAndTime(file.createdAt);
      return plural(matches, { one: `Backup of ${date}, with # match`, other: `Backup of ${date}, with # matches` });
    }
  }
}

export function warningsOf(file: ReadFile, plan: ImportPlan): string[] {
  const { removed, diverged, disputed } = plan.counts;
  const { seatedTwice, damaged } = plan;
  return [
    file.kind === 'backup' &&
      file.parts > 1 &&
      t`This is part ${{ part: file.part }} of ${{ parts: file.parts }}. Restore the others too.`,
    removed > 0 &&
      plural(removed, {
        one: '# match was deleted on the phone that made this backup, and will be deleted here too. An older backup can bring it back.',
        other:
          '# matches were deleted on the phone that made this backup, and will be deleted here too. An older backup can bring them back.',
      }),
    diverged > 0 &&
      plural(diverged, {
        one: '# match went differently on this phone and in the backup, so both versions are kept. Choose in History which one counts.',
        other:
          '# matches went differently on this phone and in the backup, so both versions of each are kept. Choose in History which ones count.',
      }),
    disputed > 0 &&
      plural(disputed, {
        one: '# match is already on this phone with another result. The phone’s result stays.',
        other: '# matches are already on this phone with other results. The phone’s results stay.',
      }),
    seatedTwice > 0 &&
      plural(seatedTwice, {
        one: 'In # match one player has two seats. Only the better seat counts.',
        other: 'In # matches one player has two seats. Only the better seat counts.',
      }),
    damaged > 0 &&
      plural(damaged, {
        one: '# record is damaged, and is kept as it is.',
        other: '# records are damaged, and are kept as they are.',
      }),
    ...(file.kind === 'backup' ? [] : file.warnings.map(describeRemark)),
  ].filter((warning) => warning !== false);
}

export function describeSaveFailure(reason: SaveFailure | 'not-saving'): string {
  switch (reason) {
    case 'not-saving':
      return t`This phone is not saving just now, so nothing can be added to it.`;
    case 'full':
      return t`This phone has no room for it. Free some space and try again.`;
    case 'not-saved':
      return t`The browser would not save it. Reload the app and try again.`;
  }
}
