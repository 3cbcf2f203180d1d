import { i18n } from '@lingui/core';
import { signal } from '@preact/signals';
import { onFirstUse } from '../engine/memoize';
import { createCues } from '../platform/cues';
import { createHints } from '../platform/hints';
import { createInstaller } from '../platform/install';
import { createNavigation } from '../platform/navigation';
import { createSettings } from '../platform/settings';
import { createSpeech } from '../platform/speech';
import { guardDoubleTaps } from './double-tap';
import { createModals } from './modals';
import { createNotifier } from './notifier';
import type { Services } from './services';
import { formatNumber } from './words';

// For screens that do not yet take `useServices()` and whole messages.
export const createServices = onFirstUse((): Services => {
  const settings = createSettings();
  return {
    ...createNavigation(),
    ...createNotifier(),
    ...createCues(settings),
    ...createSpeech(settings, () => i18n.locale),
    ...createModals(guardDoubleTaps()),
    settings,
    hints: createHints(),
    installer: createInstaller(),
    pendingUpdate: signal(null),
  };
});
export const toast: Services['toast'] = (text, action) => createServices().toast(text, action);
export const announce: Services['announce'] = (text) => createServices().announce(text);
export const go: Services['go'] = (to) => createServices().go(to);
export const replace: Services['replace'] = (to) => createServices().replace(to);
export const goBack: Services['goBack'] = (to) => createServices().goBack(to);
export const cue: Services['cue'] = (name) => createServices().cue(name);

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function aNumber(number: number): string {
  return `${[8, 11, 18].includes(number) ? 'an' : 'a'} ${number}`;
}
