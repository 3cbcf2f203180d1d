import type { ComponentChildren } from 'preact';
import { shortDate } from '../../../ui/dates';
import { nightName, nightTicks } from '../dates';
import type { Ledger } from '../ledger';
import type { Night } from '../statistics/nights';

interface NightAxis {
  readonly stepHeading: string;
  stepName(step: number): string;
  tick(step: number): string;
  detail(step: number): ComponentChildren;
}

/** For a line chart whose step 0 is the start and whose other steps are these nights. */
export function nightAxis(ledger: Ledger, nights: readonly Night<unknown>[]): NightAxis {
  const first = nights[0]?.night ?? ledger.tonight;
  const tick = nightTicks(first, nights.at(-1)?.night ?? first);
  const nightAt = (step: number): string => nights[step - 1]?.night ?? first;
  return {
    stepHeading: 'Night',
    stepName: (step) => (step === 0 ? 'At the start' : shortDate(nightAt(step))),
    tick: (step) => (step === 0 && nights.length < 4 ? 'Start' : tick(nightAt(step))),
    detail: (step) => (step === 0 ? 'At the start' : <NightLink ledger={ledger} night={nightAt(step)} />),
  };
}

export function NightLink({ ledger, night }: { readonly ledger: Ledger; readonly night: string }): ComponentChildren {
  return (
    <a class="chart-link" href={ledger.link('night', night)}>
      {nightName(night, ledger.tonight)}
    </a>
  );
}
