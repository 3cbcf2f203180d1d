import type { ComponentProps, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { seatingOf } from '../../game-kit/match-props';
import { BallotActions, BallotProgress, type BallotSides } from '../../game-kit/SecretBallot';
import { keepAwake } from '../../platform/wake-lock';
import { roster } from '../../storage/players';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { CountOfThree } from '../../ui/CountOfThree';
import { Segmented } from '../../ui/fields';
import { MuteButton } from '../../ui/MuteButton';
import { announce, toast } from '../../ui/old-globals';
import { peopleIn } from '../../ui/people';
import { Screen } from '../../ui/Screen';
import { CompanyRow, company } from './Company';
import { kept } from './kept';
import { ballotOf, openPoll, type Poll, PollSchema, withoutVoter, withVote } from './poll';

const SIDES = {
  plain: { yes: { face: 'yes', label: 'Yes' }, no: { face: 'no', label: 'No' } },
  chips: { yes: { face: 'halo', label: 'Halo' }, no: { face: 'pitchfork', label: 'Pitchfork' } },
} as const satisfies Record<string, BallotSides>;

const sides = kept('sides', v.picklist(['plain', 'chips']), 'plain');
const poll = kept('poll', v.nullable(PollSchema), null);

function verdict({ yes, no }: Poll['count']): string {
  if (yes + no === 0) return 'Nobody voted';
  if (yes === no) return `A tie, ${yes} all`;
  return `${SIDES[sides.value][yes > no ? 'yes' : 'no'].label} wins, ${Math.max(yes, no)} to ${Math.min(yes, no)}`;
}

function change(next: Poll): true {
  poll.value = next;
  if (next.revealed) announce(verdict(next.count));
  return true;
}

export function VoteTool(): JSX.Element {
  useEffect(keepAwake, []);
  return poll.value && !poll.value.revealed ? <PassedRound open={poll.value} /> : <Ways count={poll.value?.count} />;
}

/** The two ways to vote, under the last ballot's result if there is one. */
function Ways({ count }: { readonly count: Poll['count'] | undefined }): JSX.Element {
  const [show, setShow] = useState<'no' | 'counting' | 'now'>('no');
  return (
    <Screen
      title="Vote"
      back="#/tools"
      tools={<MuteButton />}
      actions={
        <>
          <CompanyRow />
          <div class="row">
            <Button onClick={() => change(openPoll(company()))}>Secret ballot</Button>
            <Button
              kind="primary"
              onClick={() => {
                poll.value = null;
                setShow('counting');
              }}
            >
              Count to three
            </Button>
          </div>
        </>
      }
    >
      <Segmented<keyof typeof SIDES>
        label="The two sides"
        hideLabel
        choices={[
          { value: 'plain', label: 'Yes or no' },
          { value: 'chips', label: 'Halo or pitchfork' },
        ]}
        value={sides.value}
        onChange={(value) => (sides.value = value)}
      />
      <div class="tool-verdict">
        <div class="tool-sides">
          {(['yes', 'no'] as const).map((side) => (
            <p key={side} class={count && count[side] * 2 > count.yes + count.no ? 'panel tool-winner' : 'panel'}>
              <Chip face={SIDES[sides.value][side].face} size={88} flip={!!count || show === 'now'} />
              {count && <span class="display">{count[side]} </span>}
              {SIDES[sides.value][side].label}
            </p>
          ))}
        </div>
        <h2>{count ? verdict(count) : show === 'now' ? 'Show your votes!' : 'Pick a side'}</h2>
        <p class="quiet">
          {count
            ? 'Who voted which way stays secret.'
            : 'Everyone shows a chip or a thumb on three. For a secret ballot, the phone goes round.'}
        </p>
      </div>
      {show === 'counting' && <CountOfThree onDone={() => setShow('now')} />}
    </Screen>
  );
}

function PassedRound({ open }: { readonly open: Poll }): JSX.Element {
  const ballot = ballotOf(open);
  const match: ComponentProps<typeof BallotActions>['match'] = {
    ...seatingOf(peopleIn(open.sitters, roster.find)),
    atTable: true,
    localSeats: ballot.voters,
    vote: (seat, vote) => change(withVote(open, seat, vote)),
    tap: (event) => event !== undefined && 'seat' in event && change(withoutVoter(open, event.seat)),
    reveal: () => change({ ...open, revealed: true }),
  };
  function cancel(): void {
    poll.value = null;
    if (ballot.cast.length > 0) toast('Ballot cancelled', { label: 'Undo', run: () => change(open) });
  }
  return (
    <Screen
      title="Secret ballot"
      back="#/tools"
      tools={
        <Button kind="quiet" onClick={cancel}>
          Cancel
        </Button>
      }
      actions={<BallotActions ballot={ballot} match={match} sides={SIDES[sides.value]} />}
    >
      <BallotProgress ballot={ballot} match={match} />
    </Screen>
  );
}
