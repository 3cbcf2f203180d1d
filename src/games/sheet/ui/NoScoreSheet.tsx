import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { FlatScreen } from '../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { teamName } from '../../../game-kit/titles/team-name';
import { Button } from '../../../ui/Button';
import { BothEnds } from '../../../ui/flat/BothEnds';
import { kindOf } from '../rules/sides';
import type { SheetProps } from './score-writer';
import { WinnerChoice, winnerQuestion } from './WinnerChoice';
import { subtitle, turnText } from './wording';
import './flat-sheet.css';

/** A match with no score: the screen waits for one tap that says who won. */
export function HeldWithoutScores({ match }: SheetProps): JSX.Element {
  return (
    <MatchScreen subtitle={subtitle(match.state, match.name)}>
      <h2 class="winner-question">{winnerQuestion(match.state)}</h2>
      <WinnerChoice match={match} onPick={(winners) => match.tap({ type: 'finished', winners })} />
    </MatchScreen>
  );
}

/** A phone in the middle of the table is touched by accident, so it takes Finish before it asks. */
export function FlatWithoutScores({ match, writer }: SheetProps): JSX.Element {
  const { state } = match;
  const starts = turnText(state, match.name);
  return (
    <FlatScreen
      match={match}
      chair={(seat) => ({ note: kindOf(state) === 'teams' && teamName(state.options.teams[seat] ?? 0) })}
      turn={null}
      actions={
        <div class="score-flat-row">
          <Button kind="primary" onClick={writer.finish}>
            {t`Finish`}
          </Button>
        </div>
      }
    >
      <BothEnds>
        <p class="score-flat-lead display" style={{ '--letters': starts.length }}>
          {starts}
        </p>
        <p class="score-flat-next quiet">{t`Tap Finish to say who won`}</p>
      </BothEnds>
    </FlatScreen>
  );
}
