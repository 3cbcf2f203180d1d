import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { formatNumber } from '../../../../ui/words';
import type { EditRefusal } from '../../dilemmas/editing';
import { PACK_LIMITS, packMessage } from '../../dilemmas/pack-refusals';

export function dilemmaCount(dilemmas: number): string {
  return plural(dilemmas, { one: '# dilemma', other: '# dilemmas' });
}

/** Why a file, or what was typed in the editor, was refused. */
export function packRefusalText(refusal: EditRefusal): string {
  switch (refusal.cause) {
    case 'nothing-typed':
      return t`Write a dilemma first.`;
    case 'already-in-pack':
      return t`That is already in this pack.`;
    case 'pack-full':
      return t`A pack holds up to ${{ limit: formatNumber(PACK_LIMITS.dilemmas) }} dilemmas. Start another for these.`;
    default:
      return i18n._(packMessage(refusal));
  }
}
