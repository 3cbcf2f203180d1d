import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableMatch } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { hasNoResult, places } from '../rules/outcome';
import { hasScores } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { sidesOf } from '../rules/sides';
import { WinnerDialog } from './WinnerChoice';

/** Under a result that is a tie, or that has no winner yet. */
export function ResultAction({ match }: { readonly match: TableMatch<SheetTypes> }): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const { state } = match;
  const final = places(state);
  const tied = hasScores(state) && sidesOf(state).filter(({ seat }) => final[seat] === 1).length > 1;
  if (state.table.stopped === 'abandoned' || !(tied || hasNoResult(state))) return null;
  return (
    <>
      <Button kind="outline" onClick={() => setAsking(true)}>
        {tied ? t`Break the tie` : t`Say who won`}
      </Button>
      {asking && (
        <WinnerDialog
          match={match}
          onClose={() => setAsking(false)}
          onPick={(winners) => {
            setAsking(false);
            if (winners) match.tap({ type: 'winners-picked', winners });
          }}
        />
      )}
    </>
  );
}
