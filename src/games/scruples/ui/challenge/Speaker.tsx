import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Avatar } from '../../../../ui/Avatar';
import { Chip } from '../../../../ui/Chip';
import { ClockFace } from '../../../../ui/ClockFace';
import { type Challenge, type Scruples, type Speech, speakerOf } from '../../rules/state';
import './challenge.css';

const STAGE_INDEX: Record<Challenge['name'], number> = { accusation: 0, defence: 1, vote: 2, count: 2 };

export function ChallengeStages({ challenge }: { readonly challenge: Challenge }): JSX.Element {
  const labels = [t`1 Accuse`, t`2 Defend`, t`3 Vote`];
  return (
    <ol class="challenge-stages" aria-label={t`Stages of the challenge`}>
      {labels.map((label, index) => (
        <li key={label} aria-current={index === STAGE_INDEX[challenge.name] ? 'step' : undefined}>
          {label}
        </li>
      ))}
    </ol>
  );
}

/** The speaker and their clock. */
export function Speaker({
  match,
  speech,
}: {
  readonly match: Onlooker<Scruples>;
  readonly speech: Speech;
}): JSX.Element {
  const speaker = speakerOf(speech);
  const heading = t`${{ speaker: match.name(speaker) }} has the floor`;
  const accusing = speech.name === 'accusation';
  return (
    <>
      {speech.clock ? (
        <ClockFace key={speech.name} clock={speech.clock} now={match.now} />
      ) : (
        <div class="challenge-untimed">
          <Chip key={speech.name} face={accusing ? 'pitchfork' : 'halo'} size={160} flip={match.lastStep !== null} />
        </div>
      )}
      <h2 class="challenge-speaker" style={{ '--letters': heading.length }}>
        <Avatar person={match.person(speaker)} size={40} />
        <span>{heading}</span>
      </h2>
      <p class="challenge-prompt small quiet">
        {accusing
          ? t`What would ${{ defendant: match.name(speech.defendant) }} really do?`
          : t`Convince them that you meant it.`}
      </p>
    </>
  );
}
