import type { ComponentChildren } from 'preact';
import { useLoaded } from '../ui/Lazy';
import { useStore } from '../ui/services';
import { OpenMatches } from './home/OpenMatches';
import { StorageBanner } from './StorageBanner';

export { createStore } from '../storage/store';

/** They load only once there is a result, which a first visit does not have. Null without one; undefined until known. */
function useResultParts(): typeof import('./home/result-parts') | null | undefined {
  const store = useStore();
  const load = async () => ((await store.hasResults()) ? import('./home/result-parts') : null);
  return useLoaded(() => load().catch(() => null), store.saveTrouble.value);
}

function TonightLink({ otherwise }: { readonly otherwise: ComponentChildren }): ComponentChildren {
  const loaded = useResultParts();
  return loaded ? <loaded.TonightLink /> : otherwise;
}

function BackupReminder({ otherwise }: { readonly otherwise: ComponentChildren }): ComponentChildren {
  const loaded = useResultParts();
  return loaded === null ? otherwise : loaded && <loaded.BackupReminder otherwise={otherwise} />;
}

/** The parts of the first screen that need the database. A first visit paints before they arrive. */
export const parts = { BackupReminder, OpenMatches, StorageBanner, TonightLink };
