import type { ComponentChildren } from 'preact';
import { stepTicks } from './layout';

const LETTER_REM = 0.48;

interface TicksProps {
  readonly steps: number;
  readonly about: number;
  text(step: number): string;
  /** Where a step lies, as a percentage of the width. */
  x(step: number): number;
}

/** The labels of a horizontal axis. Its font size is the width that they need, so that CSS can thin them by `em`. */
export function Ticks({ steps, about, text, x }: TicksProps): ComponentChildren {
  const ticks = stepTicks(steps, about, text);
  const closest = Math.min(100, ...ticks.slice(1).map(([step], index) => x(step) - x(ticks[index]?.[0] ?? 0)));
  const widest = (Math.max(0, ...ticks.map(([, label]) => label.length)) + 1) * LETTER_REM;
  return (
    <div class="chart-ticks" style={{ fontSize: `${(widest * 100) / closest}rem` }} aria-hidden="true">
      {ticks.map(([step, label]) => (
        <span key={step} style={{ insetInlineStart: `${x(step)}%` }}>
          {label}
        </span>
      ))}
    </div>
  );
}
