import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestProps } from '../../../game-kit/game-screens';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { Button } from '../../../ui/Button';
import type { Scruples } from '../rules/state';
import { Asker } from './Asker';
import { Board } from './Board';
import { PickParties } from './challenge/ChallengeCall';
import { askedIn, pickAsked } from './draft';
import { Hands } from './Hands';
import { QuestionButtons } from './Turn';
import { lapTitle } from './wording';

/** A player's own phone beside real cards. */
export function Guest(props: GuestProps<Scruples>): ComponentChildren {
  if (!props.mayEnter) return props.board;
  return props.match.state.table.lighter ? <OwnChallenge {...props} /> : <OwnQuestion {...props} />;
}

/** Until they enter their question, the asker can still challenge the answer before it. */
function OwnQuestion({ match, seat, calls }: GuestProps<Scruples>): JSX.Element {
  const asked = askedIn(match);
  return (
    <MatchScreen
      subtitle={lapTitle(match.state)}
      actions={
        <>
          {calls}
          <QuestionButtons match={match} asked={asked} />
        </>
      }
    >
      <Asker match={match} />
      <Hands match={match} selected={asked} onPick={(picked) => picked !== seat && pickAsked(match, picked)} />
    </MatchScreen>
  );
}

function OwnChallenge({ match, seat }: GuestProps<Scruples>): JSX.Element {
  const [picking, setPicking] = useState(false);
  return (
    <MatchScreen
      subtitle={t`Challenges only`}
      actions={<Button kind="primary" onClick={() => setPicking(true)}>{t`I challenge!`}</Button>}
    >
      <Board match={match} />
      {picking && <PickParties match={match} by={seat} onClose={() => setPicking(false)} />}
    </MatchScreen>
  );
}
