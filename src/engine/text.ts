/** UTF-16 if the file starts with its mark, else UTF-8, else Windows-1252. Line ends become `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node 20 releases decode this as Latin-1 and lose the curly quotes and the euro.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Trimmed, with single spaces and composed accents, then cut to `limit`: composing makes a few letters (ज़) longer. */
export function tidy(text: string, limit = Number.POSITIVE_INFINITY): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim().slice(0, limit).trimEnd();
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(/\s+/g, '').toUpperCase().toLowerCase();
}
