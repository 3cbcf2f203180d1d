import { msg, t } from '@lingui/core/macro';
import { Check, CircleAlert, Ellipsis, Maximize, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { latestRemark } from '../../game-kit/bot-talk';
import { LatestLine } from '../../game-kit/LatestLine';
import { describeChange, describeLastChange } from '../../game-kit/step-wording';
import type { RunningMatch } from '../../match/running-match';
import { Button, IconButton } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { useHintDue } from '../../ui/Hint';
import { rich } from '../../ui/rich-text';
import { useServices, useStore } from '../../ui/services';
import { FLAT_HINT } from './flat/flat-hints';
import './undo-bar.css';

interface MatchProps {
  readonly match: RunningMatch;
}

/** What just happened, whether it is saved, and Undo and Redo. */
export function UndoBar({ match }: MatchProps): JSX.Element {
  return (
    <div class="undo-bar">
      <LatestStep match={match} />
      <UndoButtons match={match} worded />
    </div>
  );
}

function latestText({ loaded, log, lines, seating }: RunningMatch): string {
  const { name } = seating.value;
  const { redoable, start } = log.value;
  if (redoable && lines.at(-1)?.kind === 'undo') return t`Undone: ${{ step: describeChange(loaded, redoable, name) }}`;
  const starter = loaded.ruleSet.referee.turnStatus(start.state).turn;
  return (
    describeLastChange(loaded, log.value, name) ||
    (starter === null ? t`Ready to play` : t`${{ player: name(starter) }} starts`)
  );
}

/** Before the first tap of a match beside real cards, its second line says what the header's flat button does. */
export function LatestStep({ match }: MatchProps): JSX.Element {
  const { current, redoable } = match.log.value;
  const hinting = useHintDue(FLAT_HINT) && !match.loaded.deck && !current.change && !redoable;
  const { deck } = match.loaded;
  const remark = deck && latestRemark(deck, match.characters.value, current.last);
  const text = (
    <>
      <span>{latestText(match)}</span>{' '}
      {remark && (
        <span class="latest-hint">{t`${{ bot: match.seating.value.name(remark.seat) }}: “${{ remark: remark.line }}”`}</span>
      )}
      {hinting && (
        <span class="latest-hint">
          {rich(msg`Phone flat on the table? Tap <icon/> above`, {
            icon: () => <Maximize size={12} role="img" aria-label={t`Lay flat on the table`} />,
          })}
        </span>
      )}
    </>
  );
  return <LatestLine mark={<SavedMark />} text={text} />;
}

export function UndoButtons({ match, worded }: MatchProps & { readonly worded?: boolean }): JSX.Element {
  const { announce } = useServices();
  const [asking, setAsking] = useState(false);
  const { loaded } = match;
  const { current, redoable } = match.log.value;
  const { name } = match.seating.value;
  const step = current.change ? describeChange(loaded, current.change, name) : '';
  const needsConsent = current.revealing && match.people.value.length > 1;

  function undo(): void {
    setAsking(false);
    match.undo();
    announce(t`Undone: ${step}`);
  }

  return (
    <div class="undo-buttons">
      {redoable && (
        <IconButton
          Icon={Redo2}
          label={t`Redo: ${{ step: describeChange(loaded, redoable, name) }}`}
          onClick={() => match.redo()}
        />
      )}
      <Button
        kind="quiet"
        Icon={Undo2}
        label={step ? t`Undo: ${step}` : t`Undo`}
        disabled={!step}
        onClick={needsConsent ? () => setAsking(true) : undo}
      >
        {worded && t`Undo`}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t`Does the table agree?`}
          confirm={t`Undo anyway`}
          onConfirm={undo}
          onClose={() => setAsking(false)}
        >
          <p>{t`This would undo: ${step}.`}</p>
          <p class="quiet">{t`Someone has seen a hidden card or a roll since then, so undoing could give them an advantage.`}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

function SavedMark(): JSX.Element {
  const { allSaved, saveTrouble } = useStore();
  const [Icon, label] = allSaved.value
    ? [Check, t`Saved`]
    : saveTrouble.value
      ? [CircleAlert, t`Not saved`]
      : [Ellipsis, t`Saving`];
  return <Icon class="quiet" size={14} role="img" aria-label={label} />;
}
