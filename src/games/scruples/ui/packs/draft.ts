import { readLocal, writeLocal } from '../../../../platform/web-storage';

const keyOf = (packId: string): string => `tableside.pack-draft.${packId}`;

/** What was typed in a pack's editor but not yet added. It is kept so that Back or a reload does not lose it. */
export function readDraft(packId: string): string {
  return readLocal(keyOf(packId)) ?? '';
}

export function writeDraft(packId: string, text: string): void {
  writeLocal(keyOf(packId), text || null);
}

/** A dilemma that is being edited: its saved wording, and what is typed in its place. */
export interface DilemmaEdit {
  readonly saved: string;
  readonly typed: string;
}

const EDIT_SAVED_KEY = 'tableside.pack-edit.saved';
const EDIT_TYPED_KEY = 'tableside.pack-edit.typed';

/** The edit that a reload interrupted, if it belongs to one of these dilemmas. */
export function readEdit(dilemmas: readonly string[]): DilemmaEdit | null {
  const saved = readLocal(EDIT_SAVED_KEY);
  return saved !== null && dilemmas.includes(saved) ? { saved, typed: readLocal(EDIT_TYPED_KEY) ?? saved } : null;
}

export function writeEdit(edit: DilemmaEdit | null): void {
  writeLocal(EDIT_SAVED_KEY, edit?.saved ?? null);
  writeLocal(EDIT_TYPED_KEY, edit?.typed ?? null);
}

const hiddenKeyOf = (packId: string): string => `tableside.pack-hidden.${packId}`;

/** Kept too, so that a reload does not show what people wrote in secret. */
export function areCardsHidden(packId: string): boolean {
  return readLocal(hiddenKeyOf(packId)) !== null;
}

export function setCardsHidden(packId: string, hidden: boolean): void {
  writeLocal(hiddenKeyOf(packId), hidden ? 'yes' : null);
}
