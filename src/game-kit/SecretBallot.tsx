import { msg, plural, t } from '@lingui/core/macro';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Ballot, stillToVote, type Vote } from '../engine/ballot';
import type { Seat } from '../engine/table';
import { Avatar } from '../ui/Avatar';
import { Button } from '../ui/Button';
import { Chip, type ChipFace } from '../ui/Chip';
import { CountOfThree } from '../ui/CountOfThree';
import { Spotlight } from '../ui/Spotlight';
import { listOf } from '../ui/words';
import type { Playable } from './match-props';
import './secret-ballot.css';

const MOST_NAMED = 3;

/** What a yes and a no mean in this vote. */
export type BallotSides = Readonly<Record<'yes' | 'no', { readonly face: ChipFace; readonly label: string }>>;

interface ProgressProps {
  readonly ballot: Ballot;
  readonly match: Pick<Playable, 'person' | 'name' | 'localSeats' | 'atTable'>;
}

interface BallotProps extends ProgressProps {
  readonly match: ProgressProps['match'] & Pick<Playable, 'tap' | 'vote' | 'reveal' | 'waitingVote'>;
}

function nextVoter({ ballot, match }: ProgressProps): Seat | undefined {
  return stillToVote(ballot).find((seat) => match.localSeats.includes(seat));
}

function waitingText(names: readonly string[]): string {
  const votes = names.length;
  if (votes === 0) return t`All votes are in`;
  if (votes <= MOST_NAMED) return t`Waiting for ${{ names: listOf(names) }}`;
  return plural(votes, { one: 'Waiting for # vote', other: 'Waiting for # votes' });
}

/** For the body of the screen: who should hold the phone, and who has voted. */
export function BallotProgress({ ballot, match }: ProgressProps): JSX.Element {
  const voter = nextVoter({ ballot, match });
  const awaited = stillToVote(ballot);
  const [cast, voters] = [ballot.cast.length, ballot.voters.length];
  const voted = plural(cast, { one: `# of ${voters} has voted`, other: `# of ${voters} have voted` });
  return (
    <>
      {voter === undefined && <h2>{waitingText(awaited.map(match.name))}</h2>}
      {voter !== undefined &&
        (match.localSeats.length > 1 ? (
          <Spotlight
            message={msg`Pass the phone to <b>${{ player: match.person(voter).name }}</b>`}
            name={match.person(voter).name}
          />
        ) : (
          <Spotlight
            label={t`In secret`}
            name={match.atTable ? t`${{ voter: match.name(voter) }} votes` : t`Your vote`}
          />
        ))}
      <div class="ballot-voters" role="img" aria-label={voted}>
        {ballot.voters.map((seat) => (
          <span key={seat}>
            <Avatar person={match.person(seat)} size={40} />
            {ballot.cast.includes(seat) && <Check size={18} strokeWidth={3} aria-hidden />}
          </span>
        ))}
      </div>
      <p class="small quiet">
        {plural(cast, {
          one: `# of ${voters} has voted. Votes stay hidden until the count of three.`,
          other: `# of ${voters} have voted. Votes stay hidden until the count of three.`,
        })}
      </p>
    </>
  );
}

/** For the actions: the next voter's two chips, and in the end the reveal. */
export function BallotActions({ ballot, match, sides }: BallotProps & { readonly sides: BallotSides }): JSX.Element {
  const [counting, setCounting] = useState(false);
  const voter = nextVoter({ ballot, match });
  const awaited = voter ?? stillToVote(ballot)[0];
  const votes: readonly Extract<Vote, keyof BallotSides>[] = ['yes', 'no'];
  return (
    <>
      {voter !== undefined && (
        // New buttons for each voter, so that no focus ring gives the last vote away.
        <fieldset key={voter} class="ballot-chips" aria-label={t`${{ voter: match.name(voter) }} votes`}>
          {votes.map((vote) => (
            <button
              key={vote}
              type="button"
              disabled={match.waitingVote !== undefined}
              aria-pressed={vote === match.waitingVote || undefined}
              onClick={() => match.vote(voter, vote)}
            >
              <Chip face={sides[vote].face} />
              {vote === match.waitingVote ? t`${{ vote: sides[vote].label }}: sending…` : sides[vote].label}
            </button>
          ))}
        </fieldset>
      )}
      {match.atTable && awaited !== undefined && (
        <Button kind="quiet" onClick={() => match.tap({ type: 'voter-excused', seat: awaited })}>
          {t`${{ voter: match.name(awaited) }} is away`}
        </Button>
      )}
      {match.atTable && awaited === undefined && (
        <Button kind="primary" onClick={() => setCounting(true)}>
          {t`Reveal on three`}
        </Button>
      )}
      {counting && (
        <CountOfThree
          onDone={() => {
            setCounting(false);
            match.reveal();
          }}
        />
      )}
    </>
  );
}
