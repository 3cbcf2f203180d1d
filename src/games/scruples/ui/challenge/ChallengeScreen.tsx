import { t } from '@lingui/core/macro';
import { FastForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useFlat } from '../../../../game-kit/flat/context';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { Playable } from '../../../../game-kit/match-props';
import { Button, IconButton } from '../../../../ui/Button';
import { ClockControls } from '../../../../ui/ClockFace';
import { afterSpeech } from '../../rules/calls';
import { type Challenge, isSpeech, type Scruples, type Speech } from '../../rules/state';
import { accusationText } from '../wording';
import { FlatSpeech } from './FlatSpeech';
import { ChallengeStages, Speaker } from './Speaker';
import { Vote, type VoteProps } from './Vote';

interface ChallengeScreenProps extends Omit<VoteProps, 'vote'> {
  readonly challenge: Challenge;
  /** The dilemma and its answer. Only a digital deck knows them. */
  readonly evidence?: JSX.Element | null;
}

export function endSpeechLabel(speech: Speech, { name }: Pick<Playable, 'name'>): string {
  return speech.name === 'accusation'
    ? t`${{ defendant: name(speech.defendant) }}’s turn to defend`
    : t`Go to the vote`;
}

/** A challenge from the first speech to the verdict, beside real cards and with a digital deck alike. */
export function ChallengeScreen({ challenge, evidence, ...rest }: ChallengeScreenProps): JSX.Element {
  const { match, next } = rest;
  const flat = useFlat();
  if (!isSpeech(challenge)) return <Vote vote={challenge} {...rest} />;
  if (flat) {
    return (
      <FlatSpeech match={match} speech={challenge} controls={<SpeechControls match={match} speech={challenge} />} />
    );
  }
  return (
    <MatchScreen
      title={t`Challenge`}
      subtitle={accusationText(challenge, match.name)}
      actions={
        match.atTable ? (
          <SpeechControls match={match} speech={challenge} />
        ) : (
          next && (
            <Button kind="primary" onClick={next.run}>
              {next.label}
            </Button>
          )
        )
      }
    >
      <ChallengeStages challenge={challenge} />
      {evidence}
      <Speaker match={match} speech={challenge} />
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
  const flat = useFlat();
  const label = endSpeechLabel(speech, match);
  const endSpeech = (): void => void match.tap(afterSpeech(match.state, speech, match.now()));
  return (
    <div class={flat ? 'flat-speech-controls' : 'stack'}>
      {speech.clock && (
        <ClockControls
          clock={speech.clock}
          now={match.now}
          onChange={(clock) => match.tap({ type: 'clock-set', clock })}
        />
      )}
      {flat ? (
        <IconButton kind="primary" Icon={FastForward} label={label} onClick={endSpeech} />
      ) : (
        <Button kind="primary" onClick={endSpeech}>
          {label}
        </Button>
      )}
    </div>
  );
}
