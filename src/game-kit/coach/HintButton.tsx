import { t } from '@lingui/core/macro';
import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Hint } from '../../engine/coach';
import type { Seat } from '../../engine/table';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { PersonPicker } from '../../ui/PersonPicker';
import type { DeckMatch } from '../match-props';
import type { CoachScreens } from './coach-screens';
import { Reasons } from './Reasons';
import './coach.css';

interface HintProps {
  readonly match: DeckMatch;
  readonly coach: CoachScreens;
  /** For a seat that this phone can move for. */
  hintFor(seat: Seat): Hint | null;
}

/** In the header of a digital match while hints are allowed, on every phone, so that all can see that they are. */
export function HintButton(props: HintProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <div class="coach-button">
      <Button kind="quiet" Icon={Lightbulb} label={t`Hint`} onClick={() => setOpen(true)}>
        {t`Hint`}
      </Button>
      {open && <HintDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}

function HintDialog({ onClose, ...props }: HintProps & { onClose(): void }): JSX.Element {
  const { match, coach, hintFor } = props;
  const seats = match.offers.map(({ seat }) => seat);
  // A hint tells what a seat has seen, so a phone that several people can see first asks whose it is.
  const [picked, setPicked] = useState<Seat | null>(null);
  const seat = seats.find((each) => each === (picked ?? match.viewer));
  // The dialog is painted before the coach thinks.
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);

  const hint = painted && seat !== undefined ? hintFor(seat) : null;
  if (seat === undefined) {
    return (
      <Dialog title={t`Hint`} onClose={onClose}>
        {seats.length > 0 && match.viewer === 'table' ? (
          <>
            <p>{t`A hint shows the cards that you have seen, so let the others look away.`}</p>
            <PersonPicker label={t`Who is it for?`} seating={match} seats={seats} onPick={setPicked} />
          </>
        ) : (
          <p>{t`Hints are allowed in this match. Each player can ask for one when it is their move and their cards are showing.`}</p>
        )}
      </Dialog>
    );
  }

  function play({ moves }: Hint, mover: Seat): void {
    onClose();
    match.move(...moves.map((move) => ({ seat: mover, move })));
  }

  const actions = hint && hint.moves.length > 0 && (
    <div class="row">
      <Button kind="outline" onClick={onClose}>{t`I’ll decide`}</Button>
      <Button kind="primary" onClick={() => play(hint, seat)}>{t`Play it`}</Button>
    </div>
  );
  return (
    <Dialog title={t`Hint`} onClose={onClose} actions={actions}>
      {hint && (
        <>
          <h3 class="coach-title display">{coach.title(hint.choice, match.name)}</h3>
          <coach.Position match={match} seat={seat} view={hint.view} choices={[hint.choice]} />
          <Reasons sentences={coach.reasons(hint.choice, match.name)} />
          <p class="small quiet">{t`These are estimates, made only from what you have seen.`}</p>
        </>
      )}
      {!hint && painted && <p>{t`The coach has nothing to weigh up here. Ask again at your next decision.`}</p>}
    </Dialog>
  );
}
