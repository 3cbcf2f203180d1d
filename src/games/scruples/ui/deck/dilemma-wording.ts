import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { DealtDilemma } from '../../dealer/deck-setup';
import { BOLD_PACK, BUILT_IN, messageIdsOf } from '../../dilemmas/built-in';

const MESSAGE_IDS = new Map([...BUILT_IN, ...BOLD_PACK].map((dilemma) => [dilemma.id, messageIdsOf(dilemma)]));

/** What is printed on a card: a built-in dilemma in the reader's language, and one from a pack as it was written. */
export function dilemmaWords({ id, text }: DealtDilemma): { readonly topic: string; readonly text: string } {
  const ids = MESSAGE_IDS.get(id);
  if (ids) return { topic: i18n._(ids.topic), text: i18n._(ids.text) };
  // A saved match may hold a built-in dilemma that this release does not have.
  return { topic: t`Your own`, text: text ?? t`A blank card: make up a dilemma of your own.` };
}
