import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { TableMatch } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { isMidRound, openRound, type Scored, type SheetTypes, stillToScore } from '../rules/scores';

interface CloseRoundButtonProps {
  readonly match: TableMatch<SheetTypes>;
  readonly disabled?: boolean;
}

/** Within a round it gives 0 to all who have not scored. Between rounds it finishes the match. */
export function CloseRoundButton({ match, disabled }: CloseRoundButtonProps): JSX.Element {
  const { state } = match;
  const round = openRound(state);
  const zeros = stillToScore(state).map((seat): Scored => ({ type: 'scored', round, seat, points: 0 }));
  return isMidRound(state) ? (
    <Button
      kind="outline"
      label={t`Others 0: they score nothing this round`}
      disabled={disabled}
      onClick={() => match.tap(...zeros)}
    >
      {t`Others 0`}
    </Button>
  ) : (
    <Button kind="outline" disabled={disabled || round === 0} onClick={() => match.tap({ type: 'finished' })}>
      {t`Finish`}
    </Button>
  );
}
