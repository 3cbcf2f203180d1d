import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refusalOf } from '../../../engine/action';
import type { Entry } from '../../../engine/dealer';
import type { CorrectionLine } from '../../../engine/line';
import { append, positionOf, type Step } from '../../../engine/log';
import { applyEntries } from '../../../engine/position';
import type { EventOf, GameTypes } from '../../../engine/referee';
import { refusalIn } from '../../../engine/result';
import { describeEntries } from '../../../game-kit/step-wording';
import { Button } from '../../../ui/Button';
import { ConfirmDialog, Dialog } from '../../../ui/Dialog';
import type { MatchControls } from '../match-controls';

interface CorrectionDialogProps {
  readonly controls: MatchControls;
  readonly step: Step;
  /** Which of the step's entries is to be corrected. */
  readonly entry: number;
  readonly onClose: () => void;
}

/** Replaces or strikes out one event, and keeps the steps after it. */
export function CorrectionDialog({ controls, step, entry, onClose }: CorrectionDialogProps): JSX.Element | null {
  // A correction that would end or reopen the match waits here until it is confirmed.
  const [unconfirmed, setUnconfirmed] = useState<CorrectionLine | null>(null);
  const { match } = controls;
  const { ruleSet, screens } = match.loaded;
  const before = applyEntries(ruleSet, step.before, step.entries.slice(0, entry));
  const over = match.result.value !== null;
  const event = step.entries[entry]?.event;
  if (!event) return null;
  const standIn = screens.struckOut?.(event);

  function commit(line: CorrectionLine): void {
    match.correct(line);
    onClose();
  }

  function replaceWith(entries: readonly Entry[], marks: Pick<CorrectionLine, 'overruled'> = {}): void {
    const line: CorrectionLine = {
      kind: 'correction',
      at: match.now(),
      step: step.id,
      entries: step.entries.toSpliced(entry, 1, ...entries),
      ...marks,
    };
    const overAfter = ruleSet.referee.outcome(positionOf(append(ruleSet, match.log.peek(), line)).state) !== null;
    if (overAfter === over) commit(line);
    else setUnconfirmed(line);
  }

  function save(right: EventOf<GameTypes>): void {
    const refusal = refusalOf(ruleSet, before, right);
    if (!refusal) {
      replaceWith([{ event: right }]);
      return;
    }
    const allow = (): void => replaceWith([{ event: right }], { overruled: refusalIn(refusal) });
    controls.refusalPrompt.value = { refusal, allow: refusal.final ? null : allow };
  }

  return (
    <Dialog title={t`Correct this step`} onClose={onClose}>
      <p class="small quiet one-line">{describeEntries(match.loaded, step, match.seating.value.name)[entry]}</p>
      <screens.Correction
        event={event}
        before={{ ...controls.onlooker(), state: before.state, lastStep: null }}
        onSave={save}
      />
      <Button kind="quiet" onClick={() => replaceWith(standIn ? [{ event: standIn }] : [])}>
        {t`It never happened: strike it out`}
      </Button>
      {unconfirmed && (
        <ConfirmDialog
          title={over ? t`This reopens the match` : t`This ends the match`}
          confirm={over ? t`Correct and play on` : t`Correct and end`}
          onConfirm={() => commit(unconfirmed)}
          onClose={() => setUnconfirmed(null)}
        >
          <p>
            {over
              ? t`With this correction, nobody has won yet.`
              : t`With this correction, the match is already decided.`}
          </p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
