import { readLocal, writeLocal } from '../../../../platform/web-storage';

const keyOf = (packId: string): string => `tableside.pack-draft.${packId}`;

/** What was typed in a pack's editor but not yet added. It is kept so that Back or a reload does not lose it. */
export function readDraft(packId: string): string {
  return readLocal(keyOf(packId)) ?? '';
}

export function writeDraft(packId: string, text: string): void {
  writeLocal(keyOf(packId), text || null);
}

/** A dilemma that is being edited, and its new wording so far. */
export interface Rewording {
  readonly dilemma: string;
  readonly text: string;
}

const REWORDED_KEY = 'tableside.pack-reworded';
const REWORDING_KEY = 'tableside.pack-rewording';

/** The edit that a reload cut short, if it was of one of these dilemmas. */
export function readRewording(dilemmas: readonly string[]): Rewording | null {
  const dilemma = readLocal(REWORDED_KEY);
  return dilemma !== null && dilemmas.includes(dilemma) ? { dilemma, text: readLocal(REWORDING_KEY) ?? dilemma } : null;
}

export function writeRewording(rewording: Rewording | null): void {
  writeLocal(REWORDED_KEY, rewording?.dilemma ?? null);
  writeLocal(REWORDING_KEY, rewording?.text ?? null);
}

const hiddenKeyOf = (packId: string): string => `tableside.pack-hidden.${packId}`;

/** Kept too, so that a reload does not show what people wrote in secret. */
export function areCardsHidden(packId: string): boolean {
  return readLocal(hiddenKeyOf(packId)) !== null;
}

export function setCardsHidden(packId: string, hidden: boolean): void {
  writeLocal(hiddenKeyOf(packId), hidden ? 'yes' : null);
}
