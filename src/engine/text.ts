/** Trimmed, with single spaces and composed accents, then cut to `limit`: composing makes a few letters (ज़) longer. */
export function tidy(text: string, limit = Number.POSITIVE_INFINITY): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim().slice(0, limit).trimEnd();
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(/\s+/g, '').toUpperCase().toLowerCase();
}

/** As `nameKey`, and also equal without accents: "zoe" and "Zoë". */
export function looseNameKey(name: string): string {
  return nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}
