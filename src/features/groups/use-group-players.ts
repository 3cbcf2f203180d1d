import { useMemo } from 'preact/hooks';
import type { Player } from '../../records/schemas';
import { followHistory } from '../../storage/history';
import { useStore } from '../../ui/services';

/** The current group's players; undefined until they are read. */
export function useGroupPlayers(): Player[] | undefined {
  const store = useStore();
  return useMemo(() => followHistory(store), []).value?.players.filter(({ deleted }) => !deleted);
}
