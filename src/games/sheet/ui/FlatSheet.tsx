import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FlatScreen } from '../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { Button } from '../../../ui/Button';
import { BothEnds } from '../../../ui/flat/BothEnds';
import { isMidRound, nextToScore, openRound, stillToScore } from '../rules/scores';
import { CloseRoundButton } from './CloseRoundButton';
import { chairsAt } from './chairs';
import { FlatKeypad, FlatKeypadButtons } from './FlatKeypad';
import { Grid } from './Grid';
import type { Draft, SheetProps } from './score-writer';
import { boxCaption, leadText, subtitle, waitingText } from './wording';
import './flat-sheet.css';

/** The sheet in the middle of the table: totals at the chairs, and in the centre the round or one player's keypad. */
export function FlatSheet({ match, writer }: SheetProps): JSX.Element {
  const [showingRounds, showRounds] = useState(false);
  const { state } = match;
  const { draft } = writer;
  const round = openRound(state);
  const chair = chairsAt(match, (seat) => writer.moveTo({ round, seat }));

  /** The keypad goes on round the table until the round is complete. */
  function enter(box: Draft, points: number | null): void {
    const next = box.round === round ? nextToScore(state, box.seat) : null;
    if (writer.enter(box, points) && next !== null) match.setDraft({ round, seat: next, text: '' });
  }

  if (draft) {
    const close = (): void => writer.moveTo(null);
    const typing = { text: draft.text, onEnter: (points: number | null) => enter(draft, points) };
    return (
      <FlatScreen
        match={match}
        chair={chair}
        turn={draft.seat}
        onClose={close}
        actions={
          <FlatKeypadButtons {...typing} onClose={close}>
            {isMidRound(state) && <CloseRoundButton match={match} disabled={draft.text !== ''} />}
          </FlatKeypadButtons>
        }
      >
        <FlatKeypad
          {...typing}
          person={match.person(draft.seat)}
          caption={boxCaption(draft.round, state.rounds[draft.round]?.[draft.seat])}
          onType={(text) => match.setDraft({ ...draft, text })}
        />
      </FlatScreen>
    );
  }

  if (showingRounds) {
    return (
      <MatchScreen title={t`All rounds`} subtitle={subtitle(state)} onClose={() => showRounds(false)}>
        <Grid
          match={match}
          onPick={(box) => {
            showRounds(false);
            writer.moveTo(box);
          }}
        />
        <p class="small quiet">{t`Tap a box to change it.`}</p>
      </MatchScreen>
    );
  }

  const lead = leadText(state, match.name);
  return (
    <FlatScreen
      match={match}
      chair={chair}
      turn={null}
      actions={
        <div class="score-flat-row">
          <Button onClick={() => showRounds(true)}>{t`All rounds`}</Button>
          <CloseRoundButton match={match} />
        </div>
      }
    >
      <BothEnds>
        <h2 class="score-flat-round">{t`Round ${{ round: round + 1 }}`}</h2>
        {lead && (
          <p class="score-flat-lead display" style={{ '--letters': lead.length }}>
            {lead}
          </p>
        )}
        <p class="score-flat-next quiet">
          {isMidRound(state) ? waitingText(stillToScore(state).map(match.name)) : t`Tap a name to score`}
        </p>
      </BothEnds>
    </FlatScreen>
  );
}
