import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { BallotProgress } from '../../../game-kit/SecretBallot';
import { useFlights } from '../../../ui/flights';
import { type Challenge, isChallenge, isSpeech, type Scruples } from '../rules/state';
import { Asker } from './Asker';
import { handOverFlights } from './flights';
import { Hands } from './Hands';
import { ChallengeStages, Speaker } from './Speaker';
import { ChipTotals, Verdict } from './Verdict';
import { accusationText, challengeStatusText } from './wording';

export function Board({ match }: { readonly match: Onlooker<Scruples> }): JSX.Element {
  const { stage } = match.state;
  useFlights(match.lastStep?.id, () => handOverFlights(match.lastStep?.events ?? []));
  if (isChallenge(stage)) {
    return (
      <>
        <ChallengeStages challenge={stage} />
        <p>{accusationText(stage, match.name)}</p>
        <ChallengeStatus match={match} challenge={stage} />
        <Hands match={match} compact />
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
