import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { Hint } from '../../../ui/Hint';
import { openRound, stillToScore, whoseTurn } from '../rules/scores';
import { columnOf } from '../rules/sides';
import { CloseRoundButton } from './CloseRoundButton';
import { Grid } from './Grid';
import { ScoreKeypad } from './ScoreKeypad';
import type { SheetProps } from './score-writer';
import { subtitle } from './wording';

/** The sheet in one person's hand: the grid, and a keypad that is open for as long as a box is empty. */
export function HeldSheet({ match, writer }: SheetProps): JSX.Element {
  const { state } = match;
  // Those who have a phone of their own may be writing their score on it.
  const dueHere = stillToScore(state).find((seat) =>
    columnOf(state, seat).seats.some((sharer) => match.localSeats.includes(sharer)),
  );
  const due = whoseTurn(state) ?? dueHere ?? stillToScore(state)[0];
  const cursor = writer.draft ?? (due === undefined ? undefined : { round: openRound(state), seat: due, text: '' });
  const close = <CloseRoundButton match={match} writer={writer} />;
  return (
    <MatchScreen
      subtitle={subtitle(state, match.name)}
      actions={
        cursor ? (
          <ScoreKeypad
            match={match}
            box={cursor}
            text={cursor.text}
            onType={(text) => match.setDraft({ ...cursor, text })}
            onEnter={(points) => writer.enter(cursor, points)}
          >
            {close}
          </ScoreKeypad>
        ) : (
          close
        )
      }
    >
      <Hint id="sheet:boxes">{t`Type a score or a sum, then Enter. Tap any box to write there.`}</Hint>
      <Grid match={match} cursor={cursor} onPick={writer.moveTo} />
    </MatchScreen>
  );
}
