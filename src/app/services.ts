import { i18n } from '@lingui/core';
import { signal } from '@preact/signals';
import { createCues } from '../platform/cues';
import { createHints } from '../platform/hints';
import { createInstaller } from '../platform/install';
import { createNavigation } from '../platform/navigation';
import { createLiveRooms } from '../platform/rooms';
import { createSettings } from '../platform/settings';
import { createSpeech } from '../platform/speech';
import { guardDoubleTaps } from '../ui/double-tap';
import { createModals } from '../ui/modals';
import { createNotifier } from '../ui/notifier';
import type { Services } from '../ui/services';

export function createServices(): Services {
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
    rooms: createLiveRooms(),
    pendingUpdate: signal(null),
    sync: signal(null),
  };
}
