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
  readonly botPace: Signal<BotPace>;
  /** A setting that is on until it is switched off, such as `sound`, `vibration`, `hints` or one of a game's own. */
  toggle(name: string): Signal<OnOrOff>;
}

export function createSettings(): Settings {
  return {
    theme: storedSetting('theme', ['system', 'dark', 'light']),
    botPace: storedSetting('bot-pace', ['normal', 'slow', 'fast']),
    toggle: memoized((name) => storedSetting(name, ['on', 'off'])),
  };
}

/** The first value is the default. */
function storedSetting<const T extends string>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  const key = `tableside.${name}`;
  const stored = readLocal(key);
  const setting = signal(values.find((value) => value === stored) ?? values[0]);
  let written = setting.peek();
  setting.subscribe((value) => {
    if (value !== written) writeLocal(key, value);
    written = value;
  });
  return setting;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
