import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Seat } from '../../../engine/table';
import { tidy } from '../../../engine/text';
import { seatingOf } from '../../../game-kit/match-props';
import type { ResultRecord } from '../../../records/schemas';
import { isGuest } from '../../../records/statistics/counted-match';
import { sameTimeOn } from '../../../records/statistics/days';
import { changeMatch, reseat } from '../../../storage/edits';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { shortDate } from '../../../ui/dates';
import { useNameEntry } from '../../../ui/name-entry';
import { PersonPicker } from '../../../ui/PersonPicker';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';
import { formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { useTypedForm } from '../typed-form';
import { LocationField } from './LocationField';
import { NightField, nightError } from './NightField';
import { PlayerChoice } from './PlayerChoice';
import { peopleOf } from './rows';

interface MatchDialogProps extends HistoryProps {
  readonly result: ResultRecord;
  onClose(): void;
}

export function RedateDialog({ history, result, onClose }: MatchDialogProps): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const [night, setNight] = useState(result.night);

  function move(): void {
    onClose();
    void tryEditWithUndo(toast, t`Moved to ${{ date: shortDate(night) }}`, () =>
      changeMatch(store, result.id, { date: { night, at: sameTimeOn(night, result.at) } }),
    );
  }

  return (
    <Dialog
      title={t`Change the date`}
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          disabled={night === result.night || nightError(night, history.tonight) !== null}
          onClick={move}
        >
          {t`Move the match`}
        </Button>
      }
    >
      <NightField night={night} tonight={history.tonight} onChange={setNight} />
      <p class="small quiet">{t`A night runs until 5 in the morning.`}</p>
    </Dialog>
  );
}

export function LocationDialog({ history, result, onClose }: MatchDialogProps): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const form = useTypedForm(`location.${result.id}`, v.partial(v.object({ location: v.string() })));
  const { location = result.location ?? '' } = form.changes;

  function save(): void {
    form.forget();
    onClose();
    void tryEditWithUndo(toast, t`Place saved`, () => changeMatch(store, result.id, { location: tidy(location) }));
  }

  return (
    <Dialog
      title={t`Where was it played?`}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={save}>
          {t`Save`}
        </Button>
      }
    >
      <LocationField history={history} location={location} onChange={(typed) => form.change({ location: typed })} />
    </Dialog>
  );
}

/** Names a guest, or corrects who was in a seat. It moves on from guest to guest by itself. */
export function SeatsDialog({ history, result, onClose }: MatchDialogProps): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const { seats } = result;
  const seating = seatingOf(peopleOf(history, result));
  const human = seats.flatMap((sitter, seat) => (sitter.player !== null || isGuest(sitter) ? [seat] : []));
  const guests = human.filter((seat) => seats[seat]?.player === null);
  const [seat, setSeat] = useState<Seat>(guests[0] ?? human[0] ?? 0);
  const before = seats[seat]?.player ?? null;
  const entry = useNameEntry(`seat.${result.id}`, seats);

  async function give(player: string | null): Promise<void> {
    const next = before === null ? guests.find((guest) => guest > seat) : undefined;
    if (next === undefined) onClose();
    else setSeat(next);
    await tryEditWithUndo(toast, player === null ? t`Changed to an unnamed guest` : t`Player changed`, () =>
      reseat(store, result, seat, player),
    );
  }

  const score = (at: Seat): string | undefined => {
    const points = seats[at]?.score;
    return typeof points === 'number' ? formatNumber(points) : undefined;
  };
  return (
    <Dialog title={t`Who played?`} onClose={onClose}>
      <PersonPicker label={t`Seat`} seating={seating} seats={human} selected={[seat]} note={score} onPick={setSeat} />
      <PlayerChoice
        history={history}
        label={
          before === null
            ? t`Who was ${{ guest: seating.name(seat) }}?`
            : t`Who played instead of ${{ player: seating.name(seat) }}?`
        }
        without={seats.map(({ player }) => player)}
        entry={entry}
        onPick={give}
      />
      {before !== null && (
        <Button kind="outline" onClick={() => give(null)}>
          {t`Change to an unnamed guest`}
        </Button>
      )}
    </Dialog>
  );
}
