import { type Signal, signal } from '@preact/signals';

/**
 * A choice that belongs to this phone and not to the group, such as the theme. It is read at once, before the
 * database opens, and stays out of backups. Where storage is blocked it lasts as long as the page.
 */
export function deviceSetting<const T extends string>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  const key = `tableside.${name}`;
  const stored = readLocal(key);
  const setting = signal(values.find((value) => value === stored) ?? values[0]);
  let known = setting.peek();
  setting.subscribe((value) => {
    if (value !== known) writeLocal(key, value);
    known = value;
  });
  return setting;
}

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
