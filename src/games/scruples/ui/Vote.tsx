import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToVote } from '../../../engine/ballot';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { Playable } from '../../../game-kit/match-props';
import { BallotActions, BallotProgress } from '../../../game-kit/SecretBallot';
import { Button } from '../../../ui/Button';
import { CountOfThree } from '../../../ui/CountOfThree';
import type { Count, Scruples, Voting } from '../rules/state';
import { ChipCount } from './ChipCount';
import { Steps } from './Floor';
import { Heaps, Verdict } from './Verdict';
import { charge, SIDES } from './wording';

export interface VoteProps {
  readonly match: Playable<Scruples>;
  readonly vote: Voting | Count;
  /** A table with no real cards has no real chips either, but can still count thumbs. */
  readonly usualVote: 'chips' | 'ballot';
  /** The next step, where it is this phone's to take. */
  readonly onward: { readonly label: string; run(): void } | null;
}

export function Vote({ match, vote, usualVote, onward }: VoteProps): JSX.Element {
  const [byHand, setByHand] = useState(false);
  const [counting, setCounting] = useState(false);
  const defendant = match.name(vote.defendant);
  const screen = (actions: ComponentChildren, body: ComponentChildren): JSX.Element => (
    <MatchScreen title="Challenge" subtitle={charge(vote, match.name)} actions={actions}>
      <Steps challenge={vote} />
      {body}
    </MatchScreen>
  );

  if (vote.name === 'count') {
    const next = onward && (
      <Button kind="primary" onClick={onward.run}>
        {onward.label}
      </Button>
    );
    return screen(
      match.atTable && !vote.sides ? (
        <>
          <ChipCount match={match} parties={vote} selected={vote.pitchforks} />
          {next}
        </>
      ) : (
        next
      ),
      <>
        <Heaps match={match} count={vote} />
        <Verdict match={match} count={vote} />
      </>,
    );
  }

  const { ballot } = vote;
  const phonesVote = ballot.cast.length > 0 || ballot.voters.some((seat) => !match.localSeats.includes(seat));
  const ballotRuns = vote.byBallot || phonesVote || usualVote === 'ballot';
  if (!match.atTable || (ballotRuns && !byHand)) {
    return screen(
      <>
        {stillToVote(ballot).some((seat) => match.localSeats.includes(seat)) && <h2>Did {defendant} lie?</h2>}
        <BallotActions ballot={ballot} match={match} sides={SIDES} />
        {match.atTable && (
          <Button kind="quiet" onClick={() => setByHand(true)}>
            {usualVote === 'chips' ? 'Count real chips instead' : 'Show thumbs instead'}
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
          Secret ballot
        </Button>
        <Button onClick={() => setCounting(true)}>Count to three</Button>
      </div>
      {counting && <CountOfThree onDone={() => setCounting(false)} />}
    </>,
    <>
      <Heaps match={match} count={null} />
      <div class="verdict">
        <h2>Did {defendant} lie?</h2>
        <p>
          {usualVote === 'chips'
            ? 'Pick a side of your chip in secret, and all show on three.'
            : 'All show on three: thumbs up for a halo, down for a pitchfork.'}
          {match.state.options.voters === 'bystanders' &&
            ` ${match.name(vote.challenger)} and ${defendant} do not vote.`}
        </p>
      </div>
    </>,
  );
}
