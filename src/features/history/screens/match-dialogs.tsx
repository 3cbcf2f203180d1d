import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../engine/table';
import { seatingOf } from '../../../game-kit/match-props';
import type { ResultRecord } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { shortDate } from '../../../ui/dates';
import { PersonPicker } from '../../../ui/PersonPicker';
import { formatNumber } from '../../../ui/words';
import { attemptWithUndo } from '../attempt';
import { changeResult, reseat } from '../edits';
import type { LedgerProps } from '../ledger';
import { sameTimeOn } from '../statistics/days';
import { NightField, nightFault } from './NightField';
import { PlayerChoice } from './PlayerChoice';
import { peopleOf } from './rows';

interface MatchDialogProps extends LedgerProps {
  readonly result: ResultRecord;
  onClose(): void;
}

export function RedateDialog({ ledger, result, onClose }: MatchDialogProps): JSX.Element {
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
    <Dialog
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
    </Dialog>
  );
}

/** Names a guest, or puts right who sat somewhere. It moves on from guest to guest by itself. */
export function SeatsDialog({ ledger, result, onClose }: MatchDialogProps): JSX.Element {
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
    <Dialog title="Who played?" onClose={onClose}>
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
    </Dialog>
  );
}
