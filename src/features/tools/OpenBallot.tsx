import { t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { seatingOf } from '../../game-kit/match-props';
import { BallotActions, BallotProgress } from '../../game-kit/SecretBallot';
import { Button } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { peopleIn } from '../../ui/people';
import { Screen } from '../../ui/Screen';
import { useServices, useStore } from '../../ui/services';
import { FlatBallot, type Voters } from './FlatBallot';
import { ballotOf, type Poll, withoutVoter, withVote } from './poll';
import { ToolButtons, useLiesFlat } from './tool-frame';
import { useToolState } from './tool-state';
import { ballotSides, verdict } from './vote-wording';

/** A secret ballot while it goes round the table. */
export function OpenBallot({ open }: { readonly open: Poll }): JSX.Element {
  const { announce, say, toast } = useServices();
  const { players } = useStore();
  const { poll, sides } = useToolState();
  const flat = useLiesFlat();
  const ballot = ballotOf(open);
  const voters: Voters = {
    ...seatingOf(peopleIn(open.sitters, players.find)),
    atTable: true,
    localSeats: ballot.voters,
    vote: (seat, vote) => change(withVote(open, seat, vote)),
    tap: (event) => event !== undefined && 'seat' in event && change(withoutVoter(open, event.seat)),
    reveal: () => change({ ...open, revealed: true }),
  };

  function change(next: Poll): true {
    poll.value = next;
    const voter = next.seats.indexOf('waiting');
    const waiting = voter < 0 ? t`All votes are in` : t`${{ voter: voters.name(voter) }} votes`;
    const call = next.revealed ? verdict(next.count, sides.value) : waiting;
    announce(call);
    say(call);
    return true;
  }

  function cancel(): void {
    poll.value = null;
    if (ballot.cast.length > 0) toast(t`Ballot cancelled`, { label: t`Undo`, run: () => change(open) });
  }

  if (flat)
    return (
      <FlatBallot
        open={open}
        voters={voters}
        menu={<ListRow Icon={X} title={t`Cancel the ballot`} onClick={cancel} />}
      />
    );
  return (
    <div class="page tool-held-ballot">
      <Screen
        title={t`Secret ballot`}
        back="#/tools"
        tools={<ToolButtons />}
        actions={
          <>
            <BallotActions ballot={ballot} match={voters} sides={ballotSides(sides.value)} />
            <Button kind="quiet" onClick={cancel}>
              {t`Cancel the ballot`}
            </Button>
          </>
        }
      >
        <BallotProgress ballot={ballot} match={voters} />
      </Screen>
    </div>
  );
}
