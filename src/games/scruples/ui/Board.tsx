import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { BallotProgress } from '../../../game-kit/SecretBallot';
import { useFlights } from '../../../ui/flights';
import { type Challenge, isChallenge, isSpeech, type Scruples } from '../rules/state';
import { Asker } from './Asker';
import { Floor, Steps } from './Floor';
import { handOvers } from './flights';
import { Hands } from './Hands';
import { Heaps, Verdict } from './Verdict';
import { charge, openAnswer } from './wording';

type Match = Onlooker<Scruples>;

export function Board({ match }: { readonly match: Match }): JSX.Element {
  const { stage } = match.state;
  useFlights(match.lastStep?.id, () => handOvers(match.lastStep?.events ?? []));
  if (isChallenge(stage)) {
    return (
      <>
        <Steps challenge={stage} />
        <p>{charge(stage, match.name)}.</p>
        <Proceedings match={match} challenge={stage} />
        <Hands match={match} compact />
      </>
    );
  }
  return (
    <>
      <Asker match={match} />
      <Hands match={match} />
      {stage.name === 'answer' && <p>{openAnswer(stage, match)}</p>}
    </>
  );
}

function Proceedings({ match, challenge }: { readonly match: Match; readonly challenge: Challenge }): JSX.Element {
  if (isSpeech(challenge)) return <Floor match={match} speech={challenge} />;
  if (challenge.name === 'vote') {
    return <BallotProgress ballot={challenge.ballot} match={{ ...match, localSeats: [], atTable: false }} />;
  }
  return (
    <>
      <Heaps match={match} count={challenge} />
      <Verdict match={match} count={challenge} />
    </>
  );
}
