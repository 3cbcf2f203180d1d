import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../engine/table';
import { FlatScreen } from '../../../game-kit/flat/FlatScreen';
import { lapLimitReached } from '../rules/laps';
import { headline } from './Asker';
import { ChallengeButton, PickChallenger } from './challenge/ChallengeCall';
import { pickAsked } from './draft';
import { FlatHeading } from './FlatHeading';
import { chairOf } from './Hands';
import { CatchUpButton, NobodyChallenges, OutcomeButtons, openCatchUp, Prompt, TurnHint, type TurnProps } from './Turn';
import { lapTitle } from './wording';

/** A turn on a phone that lies flat: the asker taps a chair, then how it went. */
export function FlatTurn({ match, asked }: TurnProps): JSX.Element {
  const [challenging, setChallenging] = useState(false);
  const { state, name } = match;
  const { stage, table } = state;
  const over = lapLimitReached(state);
  if (challenging && stage.name === 'answer') {
    return <PickChallenger match={match} answer={stage} canOverrule onClose={() => setChallenging(false)} />;
  }

  function pick(seat: Seat): void {
    if (over || seat === table.turn) openCatchUp(match, seat);
    else if (seat === asked) match.setDraft({});
    else pickAsked(match, seat);
  }

  const { label, name: title } = headline(match);
  const usual = !over && stage.name !== 'question' && state.hands[table.turn] !== 1;
  return (
    <FlatScreen
      match={match}
      label={t`Cards left`}
      turn={over ? null : table.turn}
      chair={(seat) => ({ ...chairOf(match, seat), selected: seat === asked, onClick: () => pick(seat) })}
      actions={
        asked === null ? (
          <>
            {stage.name === 'answer' && (
              <ChallengeButton match={match} answer={stage} onChoose={() => setChallenging(true)} />
            )}
            {over ? <NobodyChallenges match={match} /> : <CatchUpButton match={match} />}
          </>
        ) : (
          <div class="flat-outcomes">
            <OutcomeButtons match={match} asked={asked} />
          </div>
        )
      }
    >
      <FlatHeading
        above={usual ? lapTitle(state) : label}
        title={asked === null ? title : t`${{ asker: name(table.turn) }} asks ${{ player: name(asked) }}`}
      >
        {!over && <Prompt match={match} asked={asked} />}
      </FlatHeading>
      {asked === null && <TurnHint match={match} />}
    </FlatScreen>
  );
}
