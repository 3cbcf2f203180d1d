import { readLocal, writeLocal } from '../../../platform/web-storage';
import type { RemovedMatch } from '../../../storage/removed-matches';

const keyFor = (group: string): string => `tableside.removals-seen.${group}`;

/** Those that this phone heard of after its list was last looked at. */
export function unseenRemovals(group: string, removed: readonly RemovedMatch[]): RemovedMatch[] {
  const seenUpTo = Number(readLocal(keyFor(group)));
  return removed.filter(({ at }) => at > seenUpTo);
}

/** `removed` has the latest first. */
export function markRemovalsSeen(group: string, [latest]: readonly RemovedMatch[]): void {
  if (latest) writeLocal(keyFor(group), String(latest.at));
}
