import { t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Step, stepsOf } from '../../../engine/log';
import type { Seat } from '../../../engine/table';
import type { LoadedGame } from '../../../game-kit/loaded-game';
import type { Names } from '../../../game-kit/match-props';
import { explain } from '../../../game-kit/refusal-wording';
import { describeEntries, describeStep, enteredBy } from '../../../game-kit/step-wording';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { perLanguage } from '../../../ui/language';
import type { MatchControls } from '../match-controls';
import { CorrectionDialog } from './CorrectionDialog';
import './log-dialog.css';

const STEPS_AT_FIRST = 60;
const timeOfDay = perLanguage((locale) => new Intl.DateTimeFormat(locale, { hour: 'numeric', minute: '2-digit' }));

interface Row {
  readonly step: Step;
  readonly text: string;
  /** The entry that the pencil corrects; -1 for none. */
  readonly entry: number;
}

/** A step is one row, unless several of its entries can be corrected. */
function rowsOf(loaded: LoadedGame, step: Step, name: Names): Row[] {
  if (step.entries.length === 0 && step.corrected) return [{ step, text: t`A step was struck out`, entry: -1 }];
  const correctable = step.entries.map(({ event }) => !loaded.deck && !!event && loaded.screens.isCorrectable(event));
  const rows =
    correctable.filter(Boolean).length > 1
      ? describeEntries(loaded, step, name).map((text, entry) => ({
          step,
          text,
          entry: correctable[entry] ? entry : -1,
        }))
      : [{ step, text: describeStep(loaded, step, name), entry: correctable.indexOf(true) }];
  return rows.filter(({ text }) => text).reverse();
}

function EnteredBy({ seat, name }: { readonly seat: Seat | undefined; readonly name: Names }): JSX.Element | null {
  return seat === undefined ? null : <span class="log-mark"> {t`Entered on ${{ player: name(seat) }}’s phone`}</span>;
}

/** The match in words, latest first, with a way to correct what was scored. */
export function LogDialog({ controls, onClose }: { readonly controls: MatchControls; onClose(): void }): JSX.Element {
  const [shown, setShown] = useState(STEPS_AT_FIRST);
  const [correcting, setCorrecting] = useState<{ step: Step; entry: number } | null>(null);
  const { loaded, log, seating } = controls.match;
  const { name } = seating.value;
  const steps = stepsOf(log.value).reverse();
  const rows = steps.slice(0, shown).flatMap((step) => rowsOf(loaded, step, name));

  return (
    <Dialog title={t`Log`} onClose={onClose}>
      {rows.length === 0 && <p class="quiet">{t`Every step of the match will be listed here.`}</p>}
      <ol class="log-steps">
        {rows.map(({ step, text, entry }) => (
          <li key={`${step.id}/${entry}`}>
            <time class="small quiet">{timeOfDay().format(step.at)}</time>
            <p>
              {text}
              <EnteredBy seat={enteredBy(loaded, step)} name={name} />
              {step.corrected && <span class="log-mark"> {t`Corrected`}</span>}
              {step.overruled && (
                <span class="log-mark">
                  {' '}
                  {t`The table overruled: ${{ refusal: explain(loaded, step.overruled, name).text }}`}
                </span>
              )}
            </p>
            {entry >= 0 && (
              <IconButton
                Icon={Pencil}
                label={t`Correct: ${{ step: text }}`}
                onClick={() => setCorrecting({ step, entry })}
              />
            )}
          </li>
        ))}
      </ol>
      {steps.length > shown && (
        <Button onClick={() => setShown(shown + 3 * STEPS_AT_FIRST)}>{t`Show earlier steps`}</Button>
      )}
      {correcting && <CorrectionDialog controls={controls} {...correcting} onClose={() => setCorrecting(null)} />}
    </Dialog>
  );
}
