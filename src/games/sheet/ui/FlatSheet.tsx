import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FlatScreen } from '../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { Button } from '../../../ui/Button';
import { BothEnds } from '../../../ui/flat/BothEnds';
import { dotted } from '../../../ui/words';
import { hasRounds } from '../rules/options';
import { boxOf, isMidRound, nextToScore, openRound, stillToScore, whoseTurn } from '../rules/scores';
import { columnOf } from '../rules/sides';
import { CloseRoundButton } from './CloseRoundButton';
import { chairsAt } from './chairs';
import { FlatKeypad, FlatKeypadButtons } from './FlatKeypad';
import { Grid } from './Grid';
import type { Draft, SheetProps } from './score-writer';
import { sidePerson } from './side-names';
import { boxCaption, leadText, rowName, subtitle, turnText, waitingText } from './wording';
import './flat-sheet.css';

/** The sheet in the middle of the table: totals at the chairs, and in the centre the round or one player's keypad. */
export function FlatSheet({ match, writer }: SheetProps): JSX.Element {
  const [showingRounds, showRounds] = useState(false);
  const { state } = match;
  const { draft } = writer;
  const round = openRound(state);
  const chair = chairsAt(match, (seat) => writer.moveTo({ round, seat }));

  /** The keypad goes on round the table until the row is complete. Players who take turns score one at a time. */
  function enter(box: Draft, points: number | null): void {
    const next = box.round === round && !state.options.takesTurns ? nextToScore(state, box.seat) : null;
    if (writer.enter(box, points) && next !== null) match.setDraft({ round, seat: next, text: '' });
  }

  if (draft) {
    const close = (): void => writer.moveTo(null);
    const typing = {
      text: draft.text,
      old: boxOf(state, draft.round, draft.seat),
      onType: (text: string) => match.setDraft({ ...draft, text }),
      onEnter: (points: number | null) => enter(draft, points),
    };
    return (
      <FlatScreen
        match={match}
        chair={chair}
        turn={draft.seat}
        onClose={close}
        actions={
          <FlatKeypadButtons {...typing} onClose={close}>
            {isMidRound(state) && <CloseRoundButton match={match} writer={writer} />}
          </FlatKeypadButtons>
        }
      >
        <FlatKeypad
          {...typing}
          person={sidePerson(match, columnOf(state, draft.seat))}
          caption={boxCaption(state, draft.round, typing.old, draft.text)}
        />
      </FlatScreen>
    );
  }

  const allRows = hasRounds(state.options) ? t`All rounds` : t`All scores`;
  if (showingRounds) {
    return (
      <MatchScreen title={allRows} subtitle={subtitle(state, match.name)} onClose={() => showRounds(false)}>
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
  const filled = stillToScore(state).length === 0;
  const heading = filled ? t`All scored` : rowName(state, round);
  const next = isMidRound(state)
    ? waitingText(state, match.name)
    : !filled && dotted(turnText(state, match.name), t`Tap a name to score`);
  return (
    <FlatScreen
      match={match}
      chair={chair}
      turn={whoseTurn(state)}
      facing={null}
      actions={
        <div class="score-flat-row">
          <Button onClick={() => showRounds(true)}>{allRows}</Button>
          <CloseRoundButton match={match} writer={writer} />
        </div>
      }
    >
      <BothEnds>
        <h2 class="score-flat-round one-line" style={{ '--letters': heading.length }}>
          {heading}
        </h2>
        {lead && (
          <p class="score-flat-lead display" style={{ '--letters': lead.length }}>
            {lead}
          </p>
        )}
        <p class="score-flat-next quiet">{next}</p>
      </BothEnds>
    </FlatScreen>
  );
}
