import { type Signal, signal } from '@preact/signals';
import { memoized } from '../engine/memoize';
import { readLocal, writeLocal } from './web-storage';

type OnOrOff = 'on' | 'off';

export type BotPace = 'normal' | 'slow' | 'fast';

/**
 * Choices that belong to this phone and not to the group. They are read at once, before the database opens, and stay
 * out of backups. Where storage is blocked they last as long as the page.
 */
export interface Settings {
  readonly theme: Signal<'system' | 'dark' | 'light'>;
  /** Empty for the phone's own language. */
  readonly language: Signal<string>;
  readonly botPace: Signal<BotPace>;
  /** When this phone's history was last all in a backup; 0 if never. */
  readonly lastBackupAt: Signal<number>;
  /** A setting that is on until it is switched off, such as `sound`, `vibration`, `hints` or one of a game's own. */
  toggle(name: string): Signal<OnOrOff>;
  /** A setting that is off until it is switched on, such as `flat` or `spoken-calls`. */
  optIn(name: string): Signal<OnOrOff>;
}

export function createSettings(): Settings {
  return {
    theme: storedSetting('theme', ['system', 'dark', 'light']),
    language: storedSignal('language', (text) => text ?? ''),
    botPace: storedSetting('bot-pace', ['normal', 'slow', 'fast']),
    lastBackupAt: storedSignal('backed-up', (text) => (Number(text) > 0 && Number(text) < 8e15 ? Number(text) : 0)),
    toggle: memoized((name) => storedSetting(name, ['on', 'off'])),
    optIn: memoized((name) => storedSetting(name, ['off', 'on'])),
  };
}

/** The first value is the default. */
function storedSetting<const T extends string>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  return storedSignal(name, (text) => values.find((value) => value === text) ?? values[0]);
}

function storedSignal<T extends string | number>(name: string, parse: (text: string | null) => T): Signal<T> {
  const key = `tableside.${name}`;
  const setting = signal(parse(readLocal(key)));
  let written = setting.peek();
  setting.subscribe((value) => {
    if (value !== written) writeLocal(key, String(value));
    written = value;
  });
  return setting;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
