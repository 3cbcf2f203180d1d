import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BothEndsScreen } from '../../game-kit/flat/FlatScreen';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { CountOfThree } from '../../ui/CountOfThree';
import { Segmented } from '../../ui/fields';
import { Digits } from '../../ui/flat/Digits';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { LineupButton, LineupRow, useLineup } from './LineupRow';
import { OpenBallot } from './OpenBallot';
import { openPoll, type Poll } from './poll';
import { FlatTool, FlatToolBar, ToolButtons, useLiesFlat } from './tool-frame';
import { useToolState, type VoteSides } from './tool-state';
import { ballotSides, verdict } from './vote-wording';

export function VoteTool(): JSX.Element {
  const poll = useToolState().poll.value;
  useEffect(keepAwake, []);
  return poll && !poll.revealed ? <OpenBallot open={poll} /> : <VoteChoice count={poll?.count} />;
}

/** The two ways to vote, under the last ballot's result if there is one. */
function VoteChoice({ count }: { readonly count: Poll['count'] | undefined }): JSX.Element {
  const { say } = useServices();
  const { poll, sides } = useToolState();
  const lineup = useLineup();
  const flat = useLiesFlat();
  const [show, setShow] = useState<'no' | 'counting' | 'now'>('no');

  function showVotes(): void {
    setShow('now');
    say(t`Show your votes!`);
  }

  const chooseSides = (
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
  );
  const ways = (
    <>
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
      {show === 'counting' && <CountOfThree onDone={showVotes} />}
    </>
  );
  const outcome = <VoteOutcome count={count} showing={show === 'now'} />;

  if (flat) {
    const bar = (
      <FlatToolBar>
        <LineupButton />
      </FlatToolBar>
    );
    return (
      <FlatTool title={t`Vote`} bar={bar}>
        <BothEndsScreen
          actions={
            <>
              {chooseSides}
              {ways}
            </>
          }
        >
          {outcome}
        </BothEndsScreen>
      </FlatTool>
    );
  }
  return (
    <Screen
      title={t`Vote`}
      back="#/tools"
      tools={<ToolButtons />}
      actions={
        <>
          <LineupRow />
          {ways}
        </>
      }
    >
      {chooseSides}
      <div class="tool-verdict">
        {outcome}
        <p class="small quiet">
          {count
            ? t`Who voted which way stays secret.`
            : t`Everyone shows a chip or a thumb on three. For a secret ballot, the phone goes round.`}
        </p>
      </div>
    </Screen>
  );
}

interface VoteOutcomeProps {
  readonly count: Poll['count'] | undefined;
  /** The count of three is over. */
  readonly showing: boolean;
}

function VoteOutcome({ count, showing }: VoteOutcomeProps): JSX.Element {
  const sides = useToolState().sides.value;
  return (
    <div class="tool-outcome">
      <div class="tool-sides">
        {(['yes', 'no'] as const).map((side) => (
          <p key={side} class={count && count[side] * 2 > count.yes + count.no ? 'tool-winner' : undefined}>
            <Chip face={ballotSides(sides)[side].face} flip={!!count || showing} />
            {count && (
              <span class="display">
                <Digits value={count[side]} />{' '}
              </span>
            )}
            <span class="tool-side-name">{ballotSides(sides)[side].label}</span>
          </p>
        ))}
      </div>
      <h2>{count ? verdict(count, sides) : showing ? t`Show your votes!` : t`Pick a side`}</h2>
    </div>
  );
}
