import { t } from '@lingui/core/macro';
import { computed, effect, signal } from '@preact/signals';
import type { Store } from '../../../storage/store';
import type { Arrival, SyncStatus } from '../../../storage/sync-status';
import type { Services } from '../../../ui/services';
import { dotted } from '../../../ui/words';
import { groupName } from '../wording';
import { describeArrivals } from './wording';

/** Lets what several phones bring at once be told together, and one match screen give way to the next. */
const SETTLE_MS = 600;

/**
 * Tells what sync has brought, in a toast that takes a row of its own. It waits while a match or a table tool is on
 * screen, and for any other toast, whose Undo it must not take away.
 */
export function announceArrivals(
  { groups }: Store,
  { arrivals }: Pick<SyncStatus, 'arrivals'>,
  services: Pick<Services, 'route' | 'go' | 'toast' | 'shownToast' | 'toastSlots' | 'matchScreens'>,
): () => void {
  const { route, go, toast, shownToast, toastSlots, matchScreens } = services;
  const lastTold = signal<Arrival | undefined>(undefined);
  const waiting = computed(() => arrivals.value.slice(lastTold.value ? arrivals.value.indexOf(lastTold.value) + 1 : 0));
  const isOccupied = computed(() => {
    const [page, inner] = route.value;
    const playing = page === 'match' || (page === 'tools' && inner !== undefined) || matchScreens.value > 0;
    return playing || toastSlots.value > 0 || shownToast.value !== null;
  });

  function tell(untold: readonly Arrival[]): void {
    const named = groups.rows.peek().filter(({ id }) => untold.some(({ group }) => group === id));
    const text = dotted(...(groups.rows.peek().length > 1 ? named.map(groupName) : []), describeArrivals(untold));
    lastTold.value = untold.at(-1);
    toast(text, { label: t({ message: 'Show', context: 'what arrived' }), run: () => go('#/groups/arrivals') });
  }

  return effect(() => {
    if (waiting.value.length === 0 || isOccupied.value) return undefined;
    const timer = setTimeout(tell, SETTLE_MS, waiting.value);
    return () => clearTimeout(timer);
  });
}
