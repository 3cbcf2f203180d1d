import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Headline, Show } from '../../../../game-kit/television/Show';
import { Voters } from '../../../../game-kit/television/Voters';
import { Avatar, PersonName } from '../../../../ui/Avatar';
import { Chip } from '../../../../ui/Chip';
import { ClockFace } from '../../../../ui/ClockFace';
import { type Challenge, type CountedVote, isSpeech, type Scruples, type Speech, speakerOf } from '../../rules/state';
import { accusationText, speakerText, verdictWords } from '../wording';

interface MatchProps {
  readonly match: Onlooker<Scruples>;
}

interface ChallengeShowProps extends MatchProps {
  readonly challenge: Challenge;
  readonly evidence: ComponentChildren;
}

/** The two parties on either side of the clock, then the chips going down, then the chips turned up. */
export function ChallengeShow({ match, challenge, evidence }: ChallengeShowProps): JSX.Element {
  if (challenge.name === 'count') return <CountShow match={match} count={challenge} />;
  if (!isSpeech(challenge)) {
    return (
      <Show>
        <Headline
          label={accusationText(challenge, match.name)}
          text={t`Did ${{ defendant: match.name(challenge.defendant) }} lie?`}
        />
        <Voters match={match} ballot={challenge.ballot} />
        {evidence}
      </Show>
    );
  }
  return (
    <Show>
      <h2 class="scruples-show-speaker">{speakerText(challenge, match.name)}</h2>
      <div class="scruples-show-duel">
        <Party match={match} speech={challenge} seat={challenge.challenger} />
        {challenge.clock ? (
          <ClockFace key={challenge.name} clock={challenge.clock} now={match.now} />
        ) : (
          <Chip key={challenge.name} face={challenge.name === 'accusation' ? 'pitchfork' : 'halo'} flip />
        )}
        <Party match={match} speech={challenge} seat={challenge.defendant} />
      </div>
      {evidence}
    </Show>
  );
}

function Party({ match, speech, seat }: MatchProps & { readonly speech: Speech; readonly seat: Seat }): JSX.Element {
  const accuses = seat === speech.challenger;
  return (
    <div class="scruples-show-party" data-speaking={seat === speakerOf(speech)}>
      <span>
        <Avatar person={match.person(seat)} />
        <Chip face={accuses ? 'pitchfork' : 'halo'} />
      </span>
      <PersonName person={match.person(seat)} class="display" />
      <p class="quiet">{accuses ? t`“That was a lie”` : t`“It was the truth”`}</p>
    </div>
  );
}

/** The chips turn over one after another. After a secret ballot, each has its voter's name. */
export function CountShow({
  match,
  count,
}: MatchProps & { readonly count: Omit<CountedVote, 'name' | 'voters'> }): JSX.Element {
  const { heading, instruction } = verdictWords(count, match.name);
  const sides = [
    { side: 'pitchforks', face: 'pitchfork', label: t`Pitchforks: lied` },
    { side: 'halos', face: 'halo', label: t`Halos: told the truth` },
  ] as const;
  return (
    <Show>
      <div class="scruples-show-count" style={{ '--most': Math.max(count.halos, count.pitchforks) }}>
        {sides.map(({ side, face, label }) => (
          <div key={side} data-side={side} data-wins={count[side] * 2 > count.halos + count.pitchforks}>
            <p>
              <b class="display">{count[side]}</b> {label}
            </p>
            <div>
              {range(count[side]).map((at) => {
                const voter = count.sides?.[side][at];
                return (
                  <span key={at} style={{ '--at': at }}>
                    <Chip face={face} flip={match.lastStep !== null} />
                    {voter !== undefined && <PersonName person={match.person(voter)} />}
                  </span>
                );
              })}
            </div>
          </div>
        ))}
      </div>
      <Headline text={heading} />
      <p>{instruction}</p>
    </Show>
  );
}
