import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { Hint } from '../../../ui/Hint';
import { openRound, stillToScore } from '../rules/scores';
import { CloseRoundButton } from './CloseRoundButton';
import { Grid } from './Grid';
import { ScoreKeypad } from './ScoreKeypad';
import type { SheetProps } from './score-writer';
import { subtitle } from './wording';

/** The sheet in one person's hand: the grid, and a keypad that is always open. */
export function HeldSheet({ match, writer }: SheetProps): JSX.Element {
  const { state } = match;
  const { text, ...cursor } = writer.draft ?? { round: openRound(state), seat: stillToScore(state)[0] ?? 0, text: '' };
  return (
    <MatchScreen
      subtitle={subtitle(state)}
      actions={
        <ScoreKeypad
          person={match.person(cursor.seat)}
          round={cursor.round}
          old={state.rounds[cursor.round]?.[cursor.seat]}
          text={text}
          onType={(typed) => match.setDraft({ ...cursor, text: typed })}
          onEnter={(points) => writer.enter(cursor, points)}
        >
          <CloseRoundButton match={match} disabled={text !== ''} />
        </ScoreKeypad>
      }
    >
      <Hint id="sheet:boxes">{t`Type a score, then Enter. Tap any box to write there instead.`}</Hint>
      <Grid match={match} cursor={cursor} onPick={writer.moveTo} />
    </MatchScreen>
  );
}
