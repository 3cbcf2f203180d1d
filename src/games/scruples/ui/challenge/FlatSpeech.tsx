import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Clock } from '../../../../engine/clock';
import { BothEndsScreen } from '../../../../game-kit/flat/FlatScreen';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Chip } from '../../../../ui/Chip';
import { useCountdown } from '../../../../ui/countdown';
import { ClockDigits, ClockSweep } from '../../../../ui/flat/FlatClock';
import type { Scruples, Speech } from '../../rules/state';
import { FittedText } from '../FittedText';
import { speakerText } from '../wording';
import './challenge.css';

interface FlatSpeechProps {
  readonly match: Onlooker<Scruples>;
  readonly speech: Speech;
  readonly controls: ComponentChildren;
}

/** One side's speech, to be read from both ends of the table. */
export function FlatSpeech(props: FlatSpeechProps): JSX.Element {
  const { match, speech, controls } = props;
  if (speech.clock) return <TimedSpeech key={speech.name} {...props} clock={speech.clock} />;
  return (
    <BothEndsScreen actions={controls}>
      <div class="flat-speech-chip">
        <Chip face={speech.name === 'accusation' ? 'pitchfork' : 'halo'} />
      </div>
      <SpeakerLines match={match} speech={speech} />
    </BothEndsScreen>
  );
}

function TimedSpeech({ match, speech, controls, clock }: FlatSpeechProps & { readonly clock: Clock }): JSX.Element {
  const countdown = useCountdown({ clock, now: match.now });
  return (
    <BothEndsScreen actions={controls} backdrop={<ClockSweep countdown={countdown} />}>
      <ClockDigits countdown={countdown} />
      <SpeakerLines match={match} speech={speech} />
    </BothEndsScreen>
  );
}

function SpeakerLines({ match: { name }, speech }: Omit<FlatSpeechProps, 'controls'>): JSX.Element {
  return (
    <div class="flat-speaker">
      <h2>
        <FittedText text={speakerText(speech, name)} cut />
      </h2>
      <p class="one-line">
        {speech.name === 'accusation' ? t`Then ${{ defendant: name(speech.defendant) }} defends` : t`Then the vote`}
      </p>
    </div>
  );
}
