import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToVote } from '../../../engine/ballot';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { Playable } from '../../../game-kit/match-props';
import { BallotActions, BallotProgress } from '../../../game-kit/SecretBallot';
import { Button } from '../../../ui/Button';
import { CountOfThree } from '../../../ui/CountOfThree';
import type { CountedVote, Scruples, Voting } from '../rules/state';
import { ChipCount } from './ChipCount';
import { ChallengeStages } from './Speaker';
import { ChipTotals, Verdict } from './Verdict';
import { accusationText, ballotSides } from './wording';

export interface VoteProps {
  readonly match: Playable<Scruples>;
  readonly vote: Voting | CountedVote;
  /** How the vote starts. With a digital deck there are no chips, so players who want no ballot show thumbs. */
  readonly defaultMethod: 'chips' | 'ballot';
  /** The button that goes on, if this phone may press it. */
  readonly next: { readonly label: string; run(): void } | null;
}

export function Vote({ match, vote, defaultMethod, next }: VoteProps): JSX.Element {
  const [byHand, setByHand] = useState(false);
  const [counting, setCounting] = useState(false);
  const defendant = match.name(vote.defendant);
  const screen = (actions: ComponentChildren, body: ComponentChildren): JSX.Element => (
    <MatchScreen title={t`Challenge`} subtitle={accusationText(vote, match.name)} actions={actions}>
      <ChallengeStages challenge={vote} />
      {body}
    </MatchScreen>
  );

  if (vote.name === 'count') {
    const nextButton = next && (
      <Button kind="primary" onClick={next.run}>
        {next.label}
      </Button>
    );
    return screen(
      match.atTable && !vote.sides ? (
        <>
          <ChipCount match={match} parties={vote} selected={vote.pitchforks} />
          {nextButton}
        </>
      ) : (
        nextButton
      ),
      <>
        <ChipTotals match={match} count={vote} />
        <Verdict match={match} count={vote} />
      </>,
    );
  }

  const { ballot } = vote;
  const phonesVote = ballot.cast.length > 0 || ballot.voters.some((seat) => !match.localSeats.includes(seat));
  const ballotRuns = vote.byBallot || phonesVote || defaultMethod === 'ballot';
  if (!match.atTable || (ballotRuns && !byHand)) {
    return screen(
      <>
        {stillToVote(ballot).some((seat) => match.localSeats.includes(seat)) && <h2>{t`Did ${defendant} lie?`}</h2>}
        <BallotActions ballot={ballot} match={match} sides={ballotSides()} />
        {match.atTable && (
          <Button kind="quiet" onClick={() => setByHand(true)}>
            {defaultMethod === 'chips' ? t`Count real chips instead` : t`Show thumbs instead`}
          </Button>
        )}
      </>,
      <BallotProgress ballot={ballot} match={match} />,
    );
  }

  const chooseBallot = (): void => {
    setByHand(false);
    if (!ballotRuns) match.tap({ type: 'ballot-chosen' });
  };
  return screen(
    <>
      <ChipCount match={match} parties={vote} selected={null} />
      <div class="row">
        <Button kind="outline" onClick={chooseBallot}>
          {t`Secret ballot`}
        </Button>
        <Button onClick={() => setCounting(true)}>{t`Count to three`}</Button>
      </div>
      {counting && <CountOfThree onDone={() => setCounting(false)} />}
    </>,
    <>
      <ChipTotals match={match} count={null} />
      <div class="verdict">
        <h2>{t`Did ${defendant} lie?`}</h2>
        <p>
          {defaultMethod === 'chips'
            ? t`Pick a side of your chip in secret, and all show on three.`
            : t`All show on three: thumbs up for a halo, down for a pitchfork.`}
        </p>
        {match.state.options.voters === 'bystanders' && (
          <p>{t`${{ challenger: match.name(vote.challenger) }} and ${defendant} do not vote.`}</p>
        )}
      </div>
    </>,
  );
}
