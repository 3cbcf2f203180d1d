import type { JSX } from 'preact';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { Playable } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { ClockControls } from '../../../ui/ClockFace';
import { afterSpeech } from '../rules/challenge';
import { type Challenge, isSpeech, type Scruples, type Speech } from '../rules/state';
import { Floor, Steps } from './Floor';
import { Vote, type VoteProps } from './Vote';
import { charge } from './wording';

interface TrialProps extends Omit<VoteProps, 'vote'> {
  readonly challenge: Challenge;
  /** What is being argued over, where the app knows it. */
  readonly evidence?: JSX.Element | null;
}

export function endOfSpeech(speech: Speech, { name }: Pick<Playable, 'name'>): string {
  return speech.name === 'accusation' ? `${name(speech.defendant)}’s turn to defend` : 'Go to the vote';
}

/** A challenge from the first speech to the verdict, beside real cards and with a digital deck alike. */
export function Trial({ challenge, evidence, ...rest }: TrialProps): JSX.Element {
  const { match, onward } = rest;
  if (!isSpeech(challenge)) return <Vote vote={challenge} {...rest} />;
  return (
    <MatchScreen
      title="Challenge"
      subtitle={charge(challenge, match.name)}
      actions={
        match.atTable ? (
          <SpeechControls match={match} speech={challenge} />
        ) : (
          onward && (
            <Button kind="primary" onClick={onward.run}>
              {onward.label}
            </Button>
          )
        )
      }
    >
      <Steps challenge={challenge} />
      {evidence}
      <Floor match={match} speech={challenge} />
    </MatchScreen>
  );
}

function SpeechControls({
  match,
  speech,
}: {
  readonly match: Playable<Scruples>;
  readonly speech: Speech;
}): JSX.Element {
  return (
    <>
      {speech.clock && (
        <ClockControls
          clock={speech.clock}
          now={match.now}
          onChange={(clock) => match.tap({ type: 'clock-set', clock })}
        />
      )}
      <Button kind="primary" onClick={() => match.tap(afterSpeech(match.state, speech, match.now()))}>
        {endOfSpeech(speech, match)}
      </Button>
    </>
  );
}
