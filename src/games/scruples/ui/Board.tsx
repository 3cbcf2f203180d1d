import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { BallotProgress } from '../../../game-kit/SecretBallot';
import { useFlights } from '../../../ui/flights';
import { type Challenge, isChallenge, isSpeech, type Scruples } from '../rules/state';
import { Asker } from './Asker';
import { ChallengeStages, Speaker } from './challenge/Speaker';
import { ChipTotals, Verdict } from './challenge/Verdict';
import { justSettled } from './challenges-only/ChallengesOnly';
import { handOverFlights } from './flights';
import { Hands } from './Hands';
import { accusationText, challengeStatusText } from './wording';

export function Board({ match }: { readonly match: Onlooker<Scruples> }): JSX.Element {
  const { stage, handsKnown } = match.state;
  useFlights(match.lastStep?.id, () => handOverFlights(match.lastStep?.events ?? []));
  if (isChallenge(stage)) {
    return (
      <>
        {isSpeech(stage) && <ChallengeStages challenge={stage} />}
        <p class="one-line">{accusationText(stage, match.name)}</p>
        <ChallengeStatus match={match} challenge={stage} />
        {handsKnown && stage.name !== 'vote' && <Hands match={match} compact />}
      </>
    );
  }
  if (!handsKnown) {
    const settled = justSettled(match);
    return (
      <>
        <Asker match={match} />
        {settled ? <Verdict match={match} count={settled} /> : <p>{t`Any answer can be challenged as a lie.`}</p>}
      </>
    );
  }
  return (
    <>
      <Asker match={match} />
      <Hands match={match} />
      {stage.name === 'answer' && <p>{challengeStatusText(stage, match)}</p>}
    </>
  );
}

function ChallengeStatus({
  match,
  challenge,
}: {
  readonly match: Onlooker<Scruples>;
  readonly challenge: Challenge;
}): JSX.Element {
  if (isSpeech(challenge)) return <Speaker match={match} speech={challenge} />;
  if (challenge.name === 'vote') {
    return <BallotProgress ballot={challenge.ballot} match={{ ...match, localSeats: [], atTable: false }} />;
  }
  return (
    <>
      <ChipTotals match={match} count={challenge} />
      <Verdict match={match} count={challenge} />
    </>
  );
}
