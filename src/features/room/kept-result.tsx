import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Guest } from '../../net/guest/guest';
import { groupOfRoom } from '../../net/guest/introduction';
import { keep } from '../../net/guest/keep';
import type { Ending } from '../../net/protocol/room-state';
import { followMatches } from '../../storage/queries';
import { useStore } from '../../ui/services';
import { BackupLink } from './BackupLink';

/**
 * Keeps these results. Null once this phone has them all, kept or brought by the group. A corrected one can be kept
 * again.
 */
export function useKeep(guest: Guest, endings: readonly Ending[]): (() => void) | null {
  const store = useStore();
  const ids = endings.map(({ result }) => result.id);
  const stored = useMemo(() => followMatches(store, ids), [ids.join()]).value ?? [];
  const missing = endings.filter(
    ({ result }, at) => stored[at]?.edits?.deleted || (stored[at]?.result?.logLength ?? -1) < (result.logLength ?? 0),
  );
  if (missing.length === 0) return null;
  return () => {
    for (const ending of missing) void keep(store, ending, groupOfRoom(store, guest)?.id);
  };
}

/** A plain-http address has storage of its own, apart from the app that someone may have installed. */
export function SeparateHistoryNote(): JSX.Element | null {
  if (isSecureContext) return null;
  return (
    <>
      <p class="small quiet">
        {t`This address keeps a history of its own. To move it to your usual Tableside, make a backup and restore it there.`}
      </p>
      <BackupLink />
    </>
  );
}
