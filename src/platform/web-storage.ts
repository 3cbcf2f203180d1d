export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeLocal(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // Blocked or full: the banner about saving already says so.
  }
}

/** One key of web storage, for code that is handed where to keep things. */
export interface StoredText {
  /** Reads web storage, which another tab may have changed. */
  read(): string | null;
  /** Null removes it. */
  write(text: string | null): void;
}

export function storedText(key: string): StoredText {
  return { read: () => readLocal(key), write: (text) => writeLocal(key, text) };
}
