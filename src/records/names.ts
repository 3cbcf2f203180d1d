import { tidy } from '../engine/text';

/** A name without what copying and pasting leaves in it: colour codes, control characters, invisible spaces. */
export function cleanName(text: string): string {
  return /^[!-~]*$/.test(text) ? text : tidy(text.replace(/\p{Cc}\[[\d;]*m|(?!\s)\p{Cc}|[\u200b\ufeff]/gu, ''));
}

/** Equal for titles that differ only in case, spacing or punctuation. */
export function titleKey(title: string): string {
  const folded = title.normalize('NFKC').toLowerCase();
  return folded.replace(/[\p{P}\p{Z}]/gu, '') || folded;
}
