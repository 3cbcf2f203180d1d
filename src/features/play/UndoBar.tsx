import { Check, CircleAlert, Ellipsis, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeChange, describeLastChange } from '../../game-kit/step-wording';
import type { RunningMatch } from '../../match/running-match';
import { Button, IconButton } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { useServices, useStore } from '../../ui/services';
import './undo-bar.css';

/** What just happened, whether it is saved, and the way back. */
export function UndoBar({ match }: { readonly match: RunningMatch }): JSX.Element {
  const { toast } = useServices();
  const [asking, setAsking] = useState(false);
  const { loaded } = match;
  const { current, redoable } = match.log.value;
  const { name } = match.seating.value;
  const undoes = current.change && describeChange(loaded, current.change, name);
  const starter = loaded.ruleSet.referee.turnStatus(match.log.value.start.state).turn;
  const latest = describeLastChange(loaded, match.log.value, name);

  function undo(): void {
    setAsking(false);
    match.undo();
    toast(`Undone: ${undoes}`);
  }

  return (
    <div class="undo-bar">
      <SavedMark />
      <p class="small quiet">{latest || (starter === null ? 'Ready to play' : `${name(starter)} starts`)}</p>
      {redoable && (
        <IconButton
          Icon={Redo2}
          label={`Redo: ${describeChange(loaded, redoable, name)}`}
          onClick={() => match.redo()}
        />
      )}
      <Button
        kind="quiet"
        Icon={Undo2}
        label={undoes ? `Undo: ${undoes}` : 'Undo'}
        disabled={!undoes}
        onClick={current.revealing ? () => setAsking(true) : undo}
      >
        Undo
      </Button>
      {asking && (
        <ConfirmDialog
          title="Does the table agree?"
          confirm="Undo anyway"
          onConfirm={undo}
          onClose={() => setAsking(false)}
        >
          <p>This would undo: {undoes}.</p>
          <p class="quiet">Someone has seen a hidden card or a roll since then, and cannot unsee it.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

function SavedMark(): JSX.Element {
  const { allSaved, saveTrouble } = useStore();
  const [Icon, label] = allSaved.value
    ? [Check, 'Saved']
    : saveTrouble.value
      ? [CircleAlert, 'Not saved']
      : [Ellipsis, 'Saving'];
  return <Icon class="quiet" size={14} role="img" aria-label={label} />;
}
