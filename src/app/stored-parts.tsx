import type { JSX } from 'preact';
import { useLoaded } from '../ui/Lazy';
import { useStore } from '../ui/services';
import { OpenMatches } from './home/OpenMatches';
import { StorageBanner } from './StorageBanner';

export { createStore } from '../storage/store';

/** Its code loads only once there is a result, which a first visit does not have. */
function History(): JSX.Element | null {
  const store = useStore();
  const load = async () => ((await store.hasResults()) ? import('./home/HistoryLines') : null);
  const loaded = useLoaded(() => load().catch(() => null), store.saveTrouble.value);
  return loaded ? <loaded.HistoryLines /> : null;
}

/** The parts of the first screen that need the database. A first visit paints before they arrive. */
export const parts = { History, OpenMatches, StorageBanner };
