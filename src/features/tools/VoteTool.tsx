import { t } from '@lingui/core/macro';
import type { ComponentProps, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatingOf } from '../../game-kit/match-props';
import { BallotActions, BallotProgress, type BallotSides } from '../../game-kit/SecretBallot';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { CountOfThree } from '../../ui/CountOfThree';
import { Segmented } from '../../ui/fields';
import { MuteButton } from '../../ui/MuteButton';
import { peopleIn } from '../../ui/people';
import { Screen } from '../../ui/Screen';
import { useServices, useStore } from '../../ui/services';
import { LineupRow, useLineup } from './LineupRow';
import { ballotOf, openPoll, type Poll, withoutVoter, withVote } from './poll';
import { useToolState, type VoteSides } from './tool-state';

function ballotSides(sides: VoteSides): BallotSides {
  return sides === 'plain'
    ? { yes: { face: 'yes', label: t`Yes` }, no: { face: 'no', label: t`No` } }
    : { yes: { face: 'halo', label: t`Halo` }, no: { face: 'pitchfork', label: t`Pitchfork` } };
}

function verdict({ yes, no }: Poll['count'], sides: VoteSides): string {
  if (yes + no === 0) return t`Nobody voted`;
  if (yes === no) return t`A tie, ${yes} to ${no}`;
  if (sides === 'plain') return yes > no ? t`Yes wins, ${yes} to ${no}` : t`No wins, ${no} to ${yes}`;
  return yes > no ? t`Halo wins, ${yes} to ${no}` : t`Pitchfork wins, ${no} to ${yes}`;
}

export function VoteTool(): JSX.Element {
  const poll = useToolState().poll.value;
  useEffect(keepAwake, []);
  return poll && !poll.revealed ? <OpenBallot open={poll} /> : <VoteChoice count={poll?.count} />;
}

/** The two ways to vote, under the last ballot's result if there is one. */
function VoteChoice({ count }: { readonly count: Poll['count'] | undefined }): JSX.Element {
  const { poll, sides } = useToolState();
  const lineup = useLineup();
  const [show, setShow] = useState<'no' | 'counting' | 'now'>('no');
  return (
    <Screen
      title={t`Vote`}
      back="#/tools"
      tools={<MuteButton />}
      actions={
        <>
          <LineupRow />
          <div class="row">
            <Button onClick={() => (poll.value = openPoll(lineup))}>{t`Secret ballot`}</Button>
            <Button
              kind="primary"
              onClick={() => {
                poll.value = null;
                setShow('counting');
              }}
            >
              {t`Count to three`}
            </Button>
          </div>
        </>
      }
    >
      <Segmented<VoteSides>
        label={t`The two sides`}
        hideLabel
        choices={[
          { value: 'plain', label: t`Yes or no` },
          { value: 'chips', label: t`Halo or pitchfork` },
        ]}
        value={sides.value}
        onChange={(value) => (sides.value = value)}
      />
      <div class="tool-verdict">
        <div class="tool-sides">
          {(['yes', 'no'] as const).map((side) => (
            <p key={side} class={count && count[side] * 2 > count.yes + count.no ? 'panel tool-winner' : 'panel'}>
              <Chip face={ballotSides(sides.value)[side].face} size={88} flip={!!count || show === 'now'} />
              {count && <span class="display">{count[side]} </span>}
              {ballotSides(sides.value)[side].label}
            </p>
          ))}
        </div>
        <h2>{count ? verdict(count, sides.value) : show === 'now' ? t`Show your votes!` : t`Pick a side`}</h2>
        <p class="quiet">
          {count
            ? t`Who voted which way stays secret.`
            : t`Everyone shows a chip or a thumb on three. For a secret ballot, the phone goes round.`}
        </p>
      </div>
      {show === 'counting' && <CountOfThree onDone={() => setShow('now')} />}
    </Screen>
  );
}

/** A secret ballot while the phone goes round. */
function OpenBallot({ open }: { readonly open: Poll }): JSX.Element {
  const { announce, toast } = useServices();
  const { players } = useStore();
  const { poll, sides } = useToolState();
  const ballot = ballotOf(open);
  const match: ComponentProps<typeof BallotActions>['match'] = {
    ...seatingOf(peopleIn(open.sitters, players.find)),
    atTable: true,
    localSeats: ballot.voters,
    vote: (seat, vote) => change(withVote(open, seat, vote)),
    tap: (event) => event !== undefined && 'seat' in event && change(withoutVoter(open, event.seat)),
    reveal: () => change({ ...open, revealed: true }),
  };

  function change(next: Poll): true {
    poll.value = next;
    if (next.revealed) announce(verdict(next.count, sides.value));
    return true;
  }

  function cancel(): void {
    poll.value = null;
    if (ballot.cast.length > 0) toast(t`Ballot cancelled`, { label: t`Undo`, run: () => change(open) });
  }
  return (
    <Screen
      title={t`Secret ballot`}
      back="#/tools"
      tools={
        <Button kind="quiet" onClick={cancel}>
          {t`Cancel`}
        </Button>
      }
      actions={<BallotActions ballot={ballot} match={match} sides={ballotSides(sides.value)} />}
    >
      <BallotProgress ballot={ballot} match={match} />
    </Screen>
  );
}
