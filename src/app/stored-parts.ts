import { effect } from '@preact/signals';
import { memos } from '../storage/memos';
import { openMatchesReady } from '../storage/open-matches';
import { roster } from '../storage/players';
import { allSaved } from '../storage/writer';

export { BackupReminder } from '../features/data/BackupReminder';
export { OpenMatches } from './home/OpenMatches';
export { StorageBanner } from './StorageBanner';

export const ready: Promise<unknown> = Promise.all([roster.ready, memos.ready, openMatchesReady]);

// Lets anything that drives the page know when it is safe to close it.
effect(() => {
  document.documentElement.dataset.saved = String(allSaved.value);
});
