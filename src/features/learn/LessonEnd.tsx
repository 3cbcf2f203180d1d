import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { LAST_LINEUP, lastChoices } from '../../match/last-time';
import { characterSitter } from '../../match/lineup';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { href } from '../../ui/navigation';
import { useServices, useStore } from '../../ui/services';

/** What a guided hand left out, and the way on to a real match. */
export function LessonEnd({
  loaded: { game, ruleSet },
  text,
}: {
  readonly loaded: LoadedGame;
  readonly text: string;
}): JSX.Element {
  const { replace, cue } = useServices();
  const { memos } = useStore();
  useEffect(() => cue('win'), []);
  const withBots = ruleSet.dealer?.bots !== undefined;
  const setUp = (): void => replace(href('new', game.id));
  function playBots(): void {
    const choices = lastChoices(game.id);
    memos.set(choices, { ...memos.get(choices), digital: true });
    // A table that has played before keeps its seats, and adds bots at set-up.
    if (memos.get(LAST_LINEUP).length === 0)
      memos.set(LAST_LINEUP, [{ player: null }, characterSitter('moss'), characterSitter('wick')]);
    setUp();
  }
  return (
    <Dialog
      title={t`That is how it goes`}
      onClose={() => replace('#/')}
      actions={
        <div class="row">
          <Button kind={withBots ? 'key' : 'primary'} onClick={setUp}>{t`Play with friends`}</Button>
          {withBots && <Button kind="primary" onClick={playBots}>{t`Play against bots`}</Button>}
        </div>
      }
    >
      <p>{text}</p>
    </Dialog>
  );
}
