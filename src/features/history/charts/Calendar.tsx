import { useSignal } from '@preact/signals';
import { bisector, scaleLinear, utcDay, utcMonth } from 'd3';
import type { ComponentChildren } from 'preact';
import { Explorer } from '../../../ui/charts/Explorer';
import { Figure } from '../../../ui/charts/Figure';
import { shortDate } from '../../../ui/dates';
import { countOf } from '../../../ui/old-globals';
import { formatNumber, matchCount } from '../../../ui/words';
import { monthName } from '../dates';
import type { LedgerProps } from '../ledger';
import { dateOf, dayOf, weekdayOf } from '../statistics/days';
import type { Night } from '../statistics/nights';
import { NightLink } from './night-axis';
import './calendar.css';

const CELL = 10;
const byDate = bisector(({ night }: Night<unknown>) => dateOf(night).getTime());

interface CalendarProps extends LedgerProps {
  readonly year: string;
  /** That year's nights, in order. */
  readonly nights: readonly Night<unknown>[];
}

/** A year of small months. Days are too small to hit, so a touch picks the nearest night. */
export function Calendar({ ledger, year, nights }: CalendarProps): ComponentChildren {
  const picked = useSignal<number | null>(null);
  const title = `${countOf(nights.length, 'night')} in ${year}`;
  const strength = scaleLinear([0, Math.max(...nights.map(({ matches }) => matches.length))], [0.4, 1]);
  const months = utcMonth.range(dateOf(`${year}-01-01`), dateOf(`${year}-12-31`));
  const row = (index: number): string[] => [
    shortDate(nights[index]?.night ?? ''),
    formatNumber(nights[index]?.matches.length ?? 0),
  ];
  const chosen = picked.value === null ? undefined : nights[picked.value];
  const note = chosen ? (
    <>
      <NightLink ledger={ledger} night={chosen.night} /> · {matchCount(chosen.matches.length)}
    </>
  ) : (
    'The stronger the mark, the more matches. Touch one.'
  );

  function square(date: Date): ComponentChildren {
    const day = dayOf(date);
    const nearest = byDate.center(nights, date.getTime());
    const played = nights[nearest]?.night === day ? nights[nearest] : undefined;
    return (
      <rect
        key={day}
        class={played ? (played === chosen ? 'calendar-picked' : 'calendar-night') : undefined}
        data-item={nearest}
        x={weekdayOf(day) * CELL}
        y={Math.floor((date.getUTCDate() + 5 - weekdayOf(day)) / 7) * CELL}
        width={CELL}
        height={CELL}
        rx={3}
        fill-opacity={played && played !== chosen ? strength(played.matches.length) : 1}
      />
    );
  }

  return (
    <Figure title={title} table={{ head: ['Night', 'Matches'], length: nights.length, row }} note={note}>
      <Explorer
        label={title}
        class="calendar"
        count={nights.length}
        picked={picked}
        describe={(index) => `${row(index)[0]}: ${matchCount(nights[index]?.matches.length ?? 0)}`}
      >
        {months.map((month) => (
          <div key={month.getTime()}>
            {monthName(dayOf(month))}
            <svg viewBox={`0 0 ${7 * CELL} ${6 * CELL}`} aria-hidden="true">
              {utcDay.range(month, utcMonth.offset(month)).map(square)}
            </svg>
          </div>
        ))}
      </Explorer>
    </Figure>
  );
}
