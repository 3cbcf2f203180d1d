import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../engine/table';
import type { ResultRecord } from '../../storage/records';
import { Button } from '../../ui/Button';
import { shortDate } from '../../ui/dates';
import { seatingOf } from '../../ui/match-props';
import { PersonPicker } from '../../ui/PersonPicker';
import { Sheet } from '../../ui/Sheet';
import { formatNumber } from '../../ui/words';
import { attemptWithUndo } from '../attempt';
import { changeResult, reseat } from '../edits';
import type { LedgerProps } from '../ledger';
import { sameTimeOn } from '../statistics/days';
import { NightField, nightFault } from './NightField';
import { PlayerChoice } from './PlayerChoice';
import { peopleOf } from './rows';

interface MatchSheetProps extends LedgerProps {
  readonly result: ResultRecord;
  onClose(): void;
}

export function RedateSheet({ ledger, result, onClose }: MatchSheetProps): JSX.Element {
  const [night, setNight] = useState(result.night);
  const moveTo = (to: string, at: number): Promise<void> =>
    changeResult(result.id, (stored) => ({ ...stored, night: to, at }));

  function move(): void {
    onClose();
    void attemptWithUndo(`Moved to ${shortDate(night)}`, async () => {
      await moveTo(night, sameTimeOn(night, result.at));
      return () => moveTo(result.night, result.at);
    });
  }

  return (
    <Sheet
      title="Change the date"
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          disabled={night === result.night || nightFault(night, ledger.tonight) !== null}
          onClick={move}
        >
          Move the match
        </Button>
      }
    >
      <NightField night={night} tonight={ledger.tonight} onChange={setNight} />
      <p class="small quiet">A night runs until 5 in the morning.</p>
    </Sheet>
  );
}

/** Names a guest, or puts right who sat somewhere. It moves on from guest to guest by itself. */
export function SeatsSheet({ ledger, result, onClose }: MatchSheetProps): JSX.Element {
  const { id, seats } = result;
  const seating = seatingOf(peopleOf(ledger, result));
  const human = seats.flatMap(({ player, bot }, seat) => (player !== null || !bot ? [seat] : []));
  const guests = human.filter((seat) => seats[seat]?.player === null);
  const [seat, setSeat] = useState<Seat>(guests[0] ?? human[0] ?? 0);
  const before = seats[seat]?.player ?? null;

  async function give(player: string | null): Promise<void> {
    const own = new Map([[id, [seat]]]);
    const next = before === null ? guests.find((guest) => guest > seat) : undefined;
    if (next === undefined) onClose();
    else setSeat(next);
    await attemptWithUndo(player === null ? 'Now a guest' : 'Player changed', async () => {
      await reseat(own, player);
      return () => reseat(own, before);
    });
  }

  const score = (at: Seat): string | undefined => {
    const points = seats[at]?.score;
    return typeof points === 'number' ? formatNumber(points) : undefined;
  };
  return (
    <Sheet title="Who played?" onClose={onClose}>
      <PersonPicker label="Seat" seating={seating} seats={human} selected={[seat]} note={score} onPick={setSeat} />
      <PlayerChoice
        ledger={ledger}
        label={`${seating.name(seat)} was really`}
        without={seats.map(({ player }) => player)}
        enrolling
        onPick={give}
      />
      {before !== null && (
        <Button kind="outline" onClick={() => give(null)}>
          Make this seat a guest’s
        </Button>
      )}
    </Sheet>
  );
}
