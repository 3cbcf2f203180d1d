import { t } from '@lingui/core/macro';
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { LAST_LINEUP } from '../../../match/last-time';
import type { Player, Sitter } from '../../../records/schemas';
import { playedIn } from '../../../records/statistics/counted-match';
import { ListRow } from '../../../ui/ListRow';
import { useServices, useStore } from '../../../ui/services';
import type { HistoryProps } from '../shown-history';

interface DeletePlayerProps extends HistoryProps {
  readonly player: Player;
  onDelete(): void;
}

/** Offered only for a player who is in no match, finished or open. */
export function DeletePlayer({ history, player, onDelete }: DeletePlayerProps): JSX.Element | null {
  const { players, memos, openMatches } = useStore();
  const { toast } = useServices();
  const isThem = (sitter: Sitter): boolean => sitter.player !== null && players.find(sitter.player)?.id === player.id;
  if (history.results.some((result) => playedIn(result, player.id))) return null;
  if (openMatches.value.some(({ record }) => record?.sitters.some(isThem))) return null;

  function remove(): void {
    onDelete();
    const lineup = memos.get(LAST_LINEUP);
    if (lineup.some(isThem))
      memos.set(
        LAST_LINEUP,
        lineup.filter((sitter) => !isThem(sitter)),
      );
    players.remove(player.id);
    toast(t`${{ player: history.name(player.id) }} is deleted`, { label: t`Undo`, run: () => players.put(player) });
  }

  return (
    <ListRow Icon={Trash2} title={t`Delete this player`} note={t`They have played no match`} onClick={remove}>
      {''}
    </ListRow>
  );
}
