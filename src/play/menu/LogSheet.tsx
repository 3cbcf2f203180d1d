import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Step, stepsOf } from '../../engine/log';
import { Button, IconButton } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import type { Controls } from '../controls';
import { describeStep, explain } from '../wording';
import { CorrectionSheet } from './CorrectionSheet';

const PAGE = 60;
const TIME = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });

/** The match in words, latest first, with a way to correct what was scored. */
export function LogSheet({ controls, onClose }: { readonly controls: Controls; onClose(): void }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const [wrong, setWrong] = useState<{ step: Step; entry: number } | null>(null);
  const { loaded, log, seating } = controls.match;
  const { name } = seating.value;
  const steps = stepsOf(log.value).reverse();
  const rows = steps
    .slice(0, shown)
    .map((step) => ({
      step,
      text: step.entries.length === 0 && step.corrected ? 'A step was struck out' : describeStep(loaded, step, name),
      entry: loaded.deck ? -1 : step.entries.findIndex(({ event }) => event && loaded.screens.isCorrectable(event)),
    }))
    .filter(({ text }) => text);

  return (
    <Sheet title="Log" onClose={onClose}>
      {rows.length === 0 && <p class="quiet">Every step of the match will be listed here.</p>}
      <ol class="log-steps">
        {rows.map(({ step, text, entry }) => (
          <li key={step.id}>
            <time class="small quiet">{TIME.format(step.at)}</time>
            <p>
              {text}
              {step.corrected && <span class="log-mark"> Corrected</span>}
              {step.overruled && (
                <span class="log-mark"> The table overruled: {explain(loaded, step.overruled, name).text}</span>
              )}
            </p>
            {entry >= 0 && (
              <IconButton Icon={Pencil} label={`Correct: ${text}`} onClick={() => setWrong({ step, entry })} />
            )}
          </li>
        ))}
      </ol>
      {steps.length > shown && <Button onClick={() => setShown(shown + 3 * PAGE)}>Show earlier steps</Button>}
      {wrong && <CorrectionSheet controls={controls} {...wrong} onClose={() => setWrong(null)} />}
    </Sheet>
  );
}
