import { t } from '@lingui/core/macro';
import { Armchair } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToVote } from '../../engine/ballot';
import { randomId } from '../../engine/random';
import { type Seat, startTable } from '../../engine/table';
import { ArrangeChairs } from '../../game-kit/flat/ArrangeChairs';
import type { ChairContent } from '../../game-kit/flat/ChairTile';
import { ChairsContext } from '../../game-kit/flat/context';
import { BothEndsScreen, FlatScreen } from '../../game-kit/flat/FlatScreen';
import { currentChairs, readSeatedTables, saveSeatedTables } from '../../game-kit/flat/remembered-chairs';
import { BallotActions } from '../../game-kit/SecretBallot';
import { LAST_LINEUP } from '../../match/last-time';
import { chairsOf, type Rearranged } from '../../ui/flat/arrangement';
import { ListRow } from '../../ui/ListRow';
import { useMedia } from '../../ui/media';
import { useStore } from '../../ui/services';
import { ballotOf, type Poll, reseated } from './poll';
import { FlatTool, FlatToolBar } from './tool-frame';
import { useToolState } from './tool-state';
import { ballotSides } from './vote-wording';

/** What a ballot's screens need of a match, which a tool does not have. */
export type Voters = ComponentProps<typeof BallotActions>['match'];

interface FlatBallotProps {
  readonly open: Poll;
  readonly voters: Voters;
  readonly menu: ComponentChildren;
}

function chairKeys({ sitters }: Poll): string[] {
  return sitters.map(({ player }, seat) => player ?? String(seat));
}

/** A secret ballot in the middle of the table: the two chips turn to each voter. */
export function FlatBallot({ open, voters, menu }: FlatBallotProps): JSX.Element {
  const { memos } = useStore();
  const { poll, sides } = useToolState();
  const [id] = useState(randomId);
  const [tables, setTables] = useState(readSeatedTables);
  const arrangement = currentChairs(tables, id, [chairKeys(open)], useMedia('(orientation: landscape)'));
  const [arranging, setArranging] = useState(false);
  const table = startTable(open.seats.length, 0);
  const ballot = ballotOf(open);
  const [voter] = stillToVote(ballot);

  function arrange(result: Rearranged<Seat>): void {
    const moved = reseated(open, result.order);
    const latest = [{ match: id, order: chairKeys(moved), arrangement: result.arrangement }, ...tables];
    setArranging(false);
    setTables(latest);
    saveSeatedTables(latest);
    memos.set(LAST_LINEUP, moved.sitters);
    poll.value = moved;
  }

  function chair(seat: Seat): ChairContent {
    const status = open.seats[seat] ?? 'away';
    return { note: { waiting: null, voted: t`Voted`, away: t`Away` }[status], dimmed: status !== 'waiting' };
  }

  if (arranging) return <ArrangeChairs seating={voters} start={{ order: table.order, arrangement }} onDone={arrange} />;
  const actions = <BallotActions ballot={ballot} match={voters} sides={ballotSides(sides.value)} />;
  const rows = (
    <>
      <ListRow Icon={Armchair} title={t`Who sits where?`} onClick={() => setArranging(true)} />
      {menu}
    </>
  );
  return (
    <FlatTool title={t`Secret ballot`} bar={<FlatToolBar menu={rows} />}>
      {voter === undefined ? (
        <BothEndsScreen actions={actions}>
          <Heading text={t`All votes are in`} />
        </BothEndsScreen>
      ) : (
        <ChairsContext.Provider value={chairsOf(table.order, arrangement)}>
          <div class="page tool-ballot">
            <FlatScreen
              match={{ person: voters.person, state: { table } }}
              chair={chair}
              turn={voter}
              actions={actions}
            >
              <Heading text={t`${{ voter: voters.name(voter) }} votes`} />
              <p class="tool-flat-note quiet">{t`Hide your tap behind your other hand.`}</p>
            </FlatScreen>
          </div>
        </ChairsContext.Provider>
      )}
    </FlatTool>
  );
}

/** As large as its longest word allows. */
function Heading({ text }: { readonly text: string }): JSX.Element {
  const longest = Math.max(...text.split(' ').map(({ length }) => length));
  return (
    <h2 class="tool-flat-heading" style={{ '--letters': longest }}>
      {text}
    </h2>
  );
}
