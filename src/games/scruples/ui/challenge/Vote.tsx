import { t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToVote } from '../../../../engine/ballot';
import { Facing, useFlat } from '../../../../game-kit/flat/context';
import { BothEndsScreen } from '../../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { Playable } from '../../../../game-kit/match-props';
import { BallotActions, BallotProgress } from '../../../../game-kit/SecretBallot';
import { Button } from '../../../../ui/Button';
import { CountOfThree } from '../../../../ui/CountOfThree';
import { Dialog } from '../../../../ui/Dialog';
import { settlementOf } from '../../rules/challenge';
import type { CountedVote, Scruples, Voting } from '../../rules/state';
import { Correction } from '../Correction';
import { FlatHeading } from '../FlatHeading';
import { accusationText, ballotSides, verdictWords } from '../wording';
import { ChipCount } from './ChipCount';
import { ChallengeStages } from './Speaker';
import { ChipTotals, useAnnouncement, Verdict } from './Verdict';

export interface VoteProps<Stage = Voting | CountedVote> {
  readonly match: Playable<Scruples>;
  readonly vote: Stage;
  /** How the vote starts. With a digital deck there are no chips, so players who want no ballot show thumbs. */
  readonly defaultMethod: 'chips' | 'ballot';
  /** The button that goes on, if this phone may press it. */
  readonly next: { readonly label: string; run(): void } | null;
}

export function Vote({ vote, ...rest }: VoteProps): JSX.Element {
  const [byHand, setByHand] = useState(false);
  const { match, defaultMethod } = rest;
  if (vote.name === 'count') return <Counted vote={vote} {...rest} />;

  const { ballot } = vote;
  const phonesVote = ballot.cast.length > 0 || ballot.voters.some((seat) => !match.localSeats.includes(seat));
  const ballotRuns = vote.byBallot || phonesVote || defaultMethod === 'ballot';
  if (!match.atTable || (ballotRuns && !byHand)) {
    return <SecretVote vote={vote} {...rest} onSwitch={() => setByHand(true)} />;
  }
  const chooseBallot = (): void => {
    setByHand(false);
    if (!ballotRuns) match.tap({ type: 'ballot-chosen' });
  };
  return <ShowOfChips vote={vote} {...rest} onSwitch={chooseBallot} />;
}

interface MethodProps extends VoteProps<Voting> {
  /** Changes to the other way of voting. */
  readonly onSwitch: () => void;
}

function SecretVote({ match, vote, defaultMethod, onSwitch }: MethodProps): JSX.Element {
  const { ballot } = vote;
  const voter = stillToVote(ballot).find((seat) => match.localSeats.includes(seat)) ?? null;
  return (
    <Facing seat={voter}>
      <MatchScreen
        title={t`Challenge`}
        subtitle={accusationText(vote, match.name)}
        actions={
          <div class="secret-vote">
            {voter !== null && <h2>{t`Did ${{ defendant: match.name(vote.defendant) }} lie?`}</h2>}
            <BallotActions ballot={ballot} match={match} sides={ballotSides()} />
            {match.atTable && (
              <Button kind="quiet" onClick={onSwitch}>
                {defaultMethod === 'chips' ? t`Count real chips instead` : t`Show thumbs instead`}
              </Button>
            )}
          </div>
        }
      >
        <BallotProgress ballot={ballot} match={match} />
      </MatchScreen>
    </Facing>
  );
}

function ShowOfChips({ match, vote, defaultMethod, onSwitch }: MethodProps): JSX.Element {
  const [counting, setCounting] = useState(false);
  const flat = useFlat();
  const [challenger, defendant] = [match.name(vote.challenger), match.name(vote.defendant)];
  const question = t`Did ${defendant} lie?`;
  const bystanders = match.state.options.voters === 'bystanders' && t`${challenger} and ${defendant} do not vote.`;
  const how =
    defaultMethod === 'chips'
      ? t`Pick a side of your chip in secret, and all show on three.`
      : t`All show on three: thumbs up for a halo, down for a pitchfork.`;
  const actions = (
    <>
      <ChipCount match={match} parties={vote} selected={null} />
      <div class="row">
        <Button kind="outline" onClick={onSwitch}>
          {t`Secret ballot`}
        </Button>
        <Button onClick={() => setCounting(true)}>{t`Count to three`}</Button>
      </div>
      {counting && <CountOfThree onDone={() => setCounting(false)} />}
    </>
  );
  if (flat) {
    return (
      <BothEndsScreen actions={actions}>
        <FlatHeading title={question}>{bystanders || how}</FlatHeading>
      </BothEndsScreen>
    );
  }
  return (
    <HeldScreen match={match} vote={vote} actions={actions}>
      <ChipTotals match={match} count={null} />
      <div class="verdict">
        <h2>{question}</h2>
        <p>{how}</p>
        {bystanders && <p class="small quiet">{bystanders}</p>}
      </div>
    </HeldScreen>
  );
}

function Counted({ match, vote, defaultMethod, next }: VoteProps<CountedVote>): JSX.Element {
  const flat = useFlat();
  const actions = (
    <>
      {match.atTable && !vote.sides && <ChipCount match={match} parties={vote} selected={vote.pitchforks} />}
      <div class="row">
        {vote.sides && defaultMethod === 'chips' && <CorrectBallot match={match} vote={vote} />}
        {next && (
          <Button kind="primary" onClick={next.run}>
            {next.label}
          </Button>
        )}
      </div>
    </>
  );
  if (flat) return <FlatVerdict match={match} vote={vote} actions={actions} />;
  return (
    <HeldScreen match={match} vote={vote} actions={actions}>
      <ChipTotals match={match} count={vote} />
      <Verdict match={match} count={vote} />
    </HeldScreen>
  );
}

type StageProps<Stage> = Pick<VoteProps<Stage>, 'match' | 'vote'>;

interface ScreenProps<Stage> extends StageProps<Stage> {
  readonly actions: ComponentChildren;
  readonly children?: ComponentChildren;
}

function HeldScreen({ match, vote, actions, children }: ScreenProps<Voting | CountedVote>): JSX.Element {
  return (
    <MatchScreen title={t`Challenge`} subtitle={accusationText(vote, match.name)} actions={actions}>
      <ChallengeStages challenge={vote} />
      {children}
    </MatchScreen>
  );
}

function FlatVerdict({ match, vote, actions }: ScreenProps<CountedVote>): JSX.Element {
  const { heading, instruction, whole } = verdictWords(vote, match.name);
  useAnnouncement(whole);
  return (
    <BothEndsScreen actions={actions}>
      <div class="flat-verdict">
        <ChipTotals match={match} count={vote} />
        <FlatHeading title={heading}>{instruction}</FlatHeading>
      </div>
    </BothEndsScreen>
  );
}

/** For someone who tapped the wrong chip: settles the challenge with other totals than the ballot's. */
function CorrectBallot({ match, vote }: StageProps<CountedVote>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="outline" Icon={Pencil} onClick={() => setOpen(true)}>
        {t`Correct the count`}
      </Button>
      {open && (
        <Dialog title={t`Correct the count`} onClose={() => setOpen(false)}>
          <Correction event={settlementOf(vote)} before={match} onSave={(event) => match.tap(event)} />
        </Dialog>
      )}
    </>
  );
}
