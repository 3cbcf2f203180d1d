import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar } from '../../../ui/Avatar';
import { Chip } from '../../../ui/Chip';
import { ClockFace } from '../../../ui/ClockFace';
import { type Challenge, type Scruples, type Speech, speakerOf } from '../rules/state';
import './trial.css';

const STEPS = ['Accuse', 'Defend', 'Vote'];

const STEP_OF: Record<Challenge['name'], number> = { accusation: 0, defence: 1, vote: 2, count: 2 };

export function Steps({ challenge }: { readonly challenge: Challenge }): JSX.Element {
  return (
    <ol class="trial-steps" aria-label="Steps of the challenge">
      {STEPS.map((step, index) => (
        <li key={step} aria-current={index === STEP_OF[challenge.name] ? 'step' : undefined}>
          {index + 1} {step}
        </li>
      ))}
    </ol>
  );
}

/** The speaker and their clock. */
export function Floor({ match, speech }: { readonly match: Onlooker<Scruples>; readonly speech: Speech }): JSX.Element {
  const speaker = speakerOf(speech);
  const accusing = speech.name === 'accusation';
  return (
    <>
      {speech.clock ? (
        <ClockFace key={speech.name} clock={speech.clock} now={match.now} />
      ) : (
        <div class="trial-untimed">
          <Chip key={speech.name} face={accusing ? 'pitchfork' : 'halo'} size={160} flip={match.lastStep !== null} />
        </div>
      )}
      <h2 class="trial-speaker">
        <Avatar person={match.person(speaker)} size={40} />
        <span>{match.name(speaker)} has the floor</span>
      </h2>
      <p class="trial-brief small quiet">
        {accusing ? `What would ${match.name(speech.defendant)} really do?` : 'Convince them that you meant it.'}
      </p>
    </>
  );
}
