import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { othersFrom } from '../../../engine/table';
import { Button } from '../../../ui/Button';
import { isMidRound, openRound, stillToScore } from '../rules/scores';
import type { Scored } from '../rules/sheet';
import type { SheetProps } from './score-writer';

/** Within a row it gives 0 to all who have not scored. Between rows it finishes the match. */
export function CloseRoundButton({ match, writer }: SheetProps): JSX.Element {
  const { state } = match;
  const { turn } = state.table;
  const waiting = stillToScore(state);
  // In the order of play, so that the turn ends up where it would have.
  const zeros = [turn, ...othersFrom(state.table, turn)]
    .filter((seat) => waiting.includes(seat))
    .map((seat): Scored => ({ type: 'scored', round: openRound(state), seat, points: 0 }));
  const disabled = Boolean(writer.draft?.text);
  return isMidRound(state) ? (
    <Button
      kind="outline"
      label={t`Others 0: they score nothing in this row`}
      disabled={disabled}
      onClick={() => match.tap(...zeros)}
    >
      {t`Others 0`}
    </Button>
  ) : (
    <Button
      kind={waiting.length > 0 || writer.draft ? 'outline' : 'primary'}
      disabled={disabled}
      onClick={writer.finish}
    >
      {t`Finish`}
    </Button>
  );
}
