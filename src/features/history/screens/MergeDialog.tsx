import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../records/schemas';
import { playedIn } from '../../../records/statistics/counted-match';
import { mergePlayers } from '../../../storage/edits';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';
import type { HistoryProps, ShownHistory } from '../shown-history';
import { PlayerChoice } from './PlayerChoice';

export function useMerge(history: ShownHistory): (from: Player, into: Player) => Promise<void> {
  const store = useStore();
  const { toast, replace } = useServices();
  return async (from, into) => {
    const done = t`${{ merged: history.name(from.id) }} merged into ${{ player: history.name(into.id) }}`;
    if (await tryEditWithUndo(toast, done, () => mergePlayers(store, from.id, into.id)))
      replace(history.link('player', into.id));
  };
}

export function PlayedEachOther({
  history,
  pair,
}: HistoryProps & { readonly pair: readonly Player[] }): JSX.Element | null {
  const together = history.results.filter((result) => pair.every(({ id }) => playedIn(result, id)));
  if (together.length === 0) return null;
  return (
    <p role="alert">
      {plural(
        { matches: together.length },
        {
          one: 'These two played each other in # match, so they may be two people. If you merge them, their better result in that match counts.',
          other:
            'These two played each other in # matches, so they may be two people. If you merge them, their better result in each of those counts.',
        },
      )}
    </p>
  );
}

export function MergeDialog({
  history,
  player,
  onClose,
}: HistoryProps & { readonly player: Player; onClose(): void }): JSX.Element {
  const merge = useMerge(history);
  const [chosen, setChosen] = useState('');
  const into = history.player(chosen);
  const name = history.name(player.id);
  return (
    <Dialog
      title={t`Merge ${{ player: name }}`}
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={!into} onClick={() => into && merge(player, into)}>
          {into ? t`Merge into ${{ player: history.name(into.id) }}` : t`Merge`}
        </Button>
      }
    >
      <PlayerChoice
        history={history}
        label={t`Who should get all of ${{ player: name }}’s results?`}
        chosen={[chosen]}
        without={[player.id]}
        onPick={setChosen}
      />
      {into && <PlayedEachOther history={history} pair={[player, into]} />}
    </Dialog>
  );
}
