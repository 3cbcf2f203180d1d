import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Countdown } from '../countdown';
import { needsUnderline } from './Digits';
import './flat-clock.css';

/** The time that is left, as a sweep of colour behind a whole screen. */
export function ClockSweep({ countdown: { phase, share } }: { readonly countdown: Countdown }): JSX.Element {
  return <div class="clock-sweep" data-phase={phase} style={{ '--time-left': share }} />;
}

/** The seconds, as large as one end of `BothEnds` allows. */
export function ClockDigits({ countdown }: { readonly countdown: Countdown }): JSX.Element {
  const { seconds, phase, digits, label } = countdown;
  const text = phase === 'over' ? t`Time!` : digits;
  return (
    <div
      class="flat-clock display"
      role="timer"
      aria-label={label}
      data-phase={phase}
      style={{ '--letters': text.length }}
    >
      <span class={seconds < 100 && needsUnderline(seconds) ? 'underlined' : undefined}>{text}</span>
    </div>
  );
}
