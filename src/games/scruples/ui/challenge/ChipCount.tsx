import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range, toggled } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import type { Playable } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Keypad } from '../../../../ui/Keypad';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { countedVoters, settlementOf, votersOf } from '../../rules/challenge';
import type { Scruples } from '../../rules/state';
import type { Parties } from '../../rules/verdict';
import './challenge.css';

const LONGEST_ROW = 7;

interface CountKeysProps {
  readonly label: string;
  readonly most: number;
  readonly selected: number | null;
  /** Beside the label. */
  readonly children?: ComponentChildren;
  onPick(count: number): void;
}

export function CountKeys({ label, most, selected, children, onPick }: CountKeysProps): JSX.Element {
  const keys = range(most + 1);
  const columns = Math.ceil(keys.length / Math.ceil(keys.length / LONGEST_ROW));
  return (
    <>
      <div class="count-label">
        <p class="small quiet" aria-hidden="true">
          {label}
        </p>
        {children}
      </div>
      <div class="count-keys">
        <Keypad
          label={label}
          keys={keys}
          columns={columns}
          selected={selected}
          onKey={(key) => key !== selected && onPick(key)}
        />
      </div>
    </>
  );
}

interface VoteCountProps {
  readonly match: Playable<Scruples>;
  readonly parties: Parties;
}

/** One tap counts the vote: whoever shows no pitchfork shows a halo. */
export function ChipCount({
  match,
  parties,
  selected,
}: VoteCountProps & Pick<CountKeysProps, 'selected'>): JSX.Element {
  const chips = countedVoters(match.state).length;
  function count(pitchforks: number): void {
    const totals = { pitchforks, halos: chips - pitchforks };
    // With only challenges followed there is no turn to go on to, so the verdict stays up without a tap on Done.
    const settlement = match.state.table.lighter ? [settlementOf({ ...parties, ...totals })] : [];
    match.tap({ type: 'chips-counted', ...totals }, ...settlement);
  }
  return (
    <CountKeys
      label={plural(
        { votes: chips },
        { one: 'How many pitchforks, of # vote?', other: 'How many pitchforks, of # votes?' },
      )}
      most={chips}
      selected={selected}
      onPick={count}
    >
      <AwayButton match={match} parties={parties} />
    </CountKeys>
  );
}

/** Leaves people out of the count, which then starts again. */
function AwayButton({ match, parties }: VoteCountProps): JSX.Element {
  const [away, setAway] = useState<readonly Seat[] | null>(null);
  const voters = votersOf(match.state, parties);
  const save = (seats: readonly Seat[]): void => {
    setAway(null);
    match.tap({ type: 'vote-opened' }, ...seats.map((seat) => ({ type: 'voter-excused', seat }) as const));
  };
  return (
    <>
      <Button kind="quiet" onClick={() => setAway(voters.filter((seat) => !countedVoters(match.state).includes(seat)))}>
        {t`Anyone away?`}
      </Button>
      {away && (
        <Dialog
          title={t`Who is away?`}
          onClose={() => setAway(null)}
          actions={
            <Button kind="primary" onClick={() => save(away)}>
              {plural({ votes: voters.length - away.length }, { one: 'Count # vote', other: 'Count # votes' })}
            </Button>
          }
        >
          <PersonPicker
            label={t`They are left out of this vote only.`}
            seating={match}
            seats={voters}
            selected={away}
            note={(seat) =>
              away.includes(seat) ? t`Away` : t({ message: 'Votes', context: 'this player takes part in the vote' })
            }
            onPick={(seat) => setAway(toggled(away, seat))}
          />
        </Dialog>
      )}
    </>
  );
}
