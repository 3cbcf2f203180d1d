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

/** Keeps the result. Null once this phone has it, kept or brought by the group. A corrected one can be kept again. */
export function useKeep(guest: Guest, ending: Ending): (() => void) | null {
  const { result } = ending;
  const store = useStore();
  const [stored] = useMemo(() => followMatches(store, [result.id]), [result.id]).value ?? [];
  const kept = !stored?.edits?.deleted && (stored?.result?.logLength ?? -1) >= (result.logLength ?? 0);
  return kept ? null : () => keep(store, ending, groupOfRoom(store, guest)?.id);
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
