import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { shortDate } from '../../../ui/dates';
import { nightName, nightTicks } from '../../../ui/results/dates';
import type { HistoryFrame } from '../shown-history';

interface NightAxis {
  readonly stepHeading: string;
  stepName(index: number): string;
  tick(index: number): string;
  detail(index: number): ComponentChildren;
}

/** For a line chart whose first point is the start and whose other points are these nights. */
export function nightAxis(history: HistoryFrame, nights: readonly string[]): NightAxis {
  const first = nights[0] ?? history.tonight;
  const tick = nightTicks(first, nights.at(-1) ?? first);
  const nightAt = (index: number): string => nights[index - 1] ?? first;
  return {
    stepHeading: t`Night`,
    stepName: (index) => (index === 0 ? t`At the start` : shortDate(nightAt(index))),
    tick: (index) => (index === 0 ? t({ message: 'Start', context: 'where a chart begins' }) : tick(nightAt(index))),
    detail: (index) => (index === 0 ? t`At the start` : <NightLink history={history} night={nightAt(index)} />),
  };
}

export function NightLink({
  history,
  night,
}: {
  readonly history: HistoryFrame;
  readonly night: string;
}): ComponentChildren {
  return (
    <a class="chart-link" href={history.link('night', night)}>
      {nightName(night, history.tonight)}
    </a>
  );
}
