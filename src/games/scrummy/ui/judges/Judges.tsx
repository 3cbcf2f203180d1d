import { t } from '@lingui/core/macro';
import { Check, VenetianMask, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToVote } from '../../../../engine/ballot';
import { useFlat } from '../../../../game-kit/flat/context';
import { BothEndsScreen } from '../../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { Playable } from '../../../../game-kit/match-props';
import { BallotActions, BallotProgress, type BallotSides } from '../../../../game-kit/SecretBallot';
import { Button } from '../../../../ui/Button';
import type { Scrummy } from '../../rules/referee';
import { JudgeList, type ProposalProps, ProposalSummary } from './ProposalSummary';

export function ballotSides(): BallotSides {
  return {
    yes: { face: 'yes', label: t`Convinced` },
    no: { face: 'no', label: t`Not convinced` },
  };
}

/** The judges decide aloud and one tap records it, or they vote in secret. */
export function Judges(props: ProposalProps<Playable<Scrummy>>): JSX.Element {
  const { match, proposal } = props;
  const { play, ballot } = proposal;
  const [chosenSecret, setSecret] = useState(false);
  const flat = useFlat();
  const isPerson = (seat: number): boolean => !match.person(seat).bot;
  const people = ballot.voters.filter(isPerson).length;
  const title = { title: t`Does it count?`, subtitle: t`${{ player: match.name(play.seat) }} asks the judges` };
  if (ballot.voters.length > 0 && people === 0) {
    return (
      <MatchScreen {...title}>
        <ProposalSummary {...props} />
        <p class="quiet">{t`The judges are all bots. They accept patterns that the app knows, and abstain on the rest.`}</p>
      </MatchScreen>
    );
  }

  const maySpeak = match.atTable && (ballot.voters.length === 0 || stillToVote(ballot).some(isPerson));
  const begun = ballot.cast.some(isPerson);
  const secret = chosenSecret || !maySpeak || begun;
  const votingHere = secret && stillToVote(ballot).some((seat) => match.localSeats.includes(seat));
  const actions = (
    <>
      {secret && <BallotActions ballot={ballot} match={match} sides={ballotSides()} />}
      {!secret && people > 1 && (
        <Button kind="quiet" Icon={VenetianMask} onClick={() => setSecret(true)}>
          {t`Secret ballot`}
        </Button>
      )}
      {maySpeak && !votingHere && (
        <div class="row">
          <Button Icon={X} onClick={() => match.tap({ type: 'ruled', accepted: false })}>
            {t`Rejected`}
          </Button>
          <Button
            kind={secret ? 'key' : 'primary'}
            Icon={Check}
            onClick={() => match.tap({ type: 'ruled', accepted: true })}
          >
            {t`Accepted`}
          </Button>
        </div>
      )}
    </>
  );
  // A vote stays secret only in the voter's hand, so the phone is picked up for it.
  if (flat && !votingHere) {
    return (
      <BothEndsScreen actions={actions}>
        <div class="scrummy-table-end">
          <ProposalSummary {...props} />
          <JudgeList {...props} />
        </div>
      </BothEndsScreen>
    );
  }
  return (
    <MatchScreen {...title} onClose={chosenSecret && !begun ? () => setSecret(false) : undefined} actions={actions}>
      {secret ? (
        <div class="scrummy-ballot">
          <ProposalSummary {...props} brief={match.atTable} />
          <BallotProgress ballot={ballot} match={match} />
        </div>
      ) : (
        <>
          <ProposalSummary {...props} />
          <JudgeList {...props} />
          <p class="small quiet">
            {t`A single “no” rejects it. ${{ receiver: match.name(play.to) }} would get the cards, and so has no vote.`}
          </p>
        </>
      )}
    </MatchScreen>
  );
}
