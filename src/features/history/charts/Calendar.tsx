import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { bisector, scaleLinear, utcDay, utcMonth } from 'd3';
import type { ComponentChildren } from 'preact';
import { dateOf, dayOf, weekdayOf } from '../../../records/statistics/days';
import type { Night } from '../../../records/statistics/nights';
import { Explorer } from '../../../ui/charts/Explorer';
import { Figure } from '../../../ui/charts/Figure';
import { shortDate } from '../../../ui/dates';
import { perLanguage } from '../../../ui/language';
import { monthName, yearName } from '../../../ui/results/dates';
import { formatNumber, matchCount } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { NightLink } from './night-axis';
import './calendar.css';

const CELL = 10;

/** Monday is 0. Not every browser knows on which day a language starts its week. */
const firstWeekday = perLanguage((language) => {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(language);
  return (locale.getWeekInfo?.().firstDay ?? 1) - 1;
});

const byDate = bisector(({ night }: Night<unknown>) => dateOf(night).getTime());

interface CalendarProps extends HistoryProps {
  readonly year: string;
  /** That year's nights, in order. */
  readonly nights: readonly Night<unknown>[];
}

/** A year of small months. Days are too small to tap, so a touch picks the nearest night. */
export function Calendar({ history, year, nights }: CalendarProps): ComponentChildren {
  const picked = useSignal<number | null>(null);
  const title = plural(
    { nights: nights.length },
    { one: `# night in ${{ year: yearName(year) }}`, other: `# nights in ${{ year: yearName(year) }}` },
  );
  const strength = scaleLinear([0, Math.max(...nights.map(({ matches }) => matches.length))], [0.4, 1]);
  const months = utcMonth.range(dateOf(`${year}-01-01`), dateOf(`${year}-12-31`));
  const row = (index: number): string[] => [
    shortDate(nights[index]?.night ?? ''),
    formatNumber(nights[index]?.matches.length ?? 0),
  ];
  const chosen = picked.value === null ? undefined : nights[picked.value];
  const note = chosen ? (
    <>
      <NightLink history={history} night={chosen.night} /> · {matchCount(chosen.matches.length)}
    </>
  ) : (
    t`A stronger colour means more matches. Tap a night to see it.`
  );

  function describe(index: number): string {
    const [night, matches] = [shortDate(nights[index]?.night ?? ''), nights[index]?.matches.length ?? 0];
    return plural(matches, { one: `${night}: # match`, other: `${night}: # matches` });
  }

  function square(date: Date): ComponentChildren {
    const day = dayOf(date);
    const column = (weekdayOf(day) - firstWeekday() + 7) % 7;
    const nearest = byDate.center(nights, date.getTime());
    const played = nights[nearest]?.night === day ? nights[nearest] : undefined;
    return (
      <rect
        key={day}
        class={played ? (played === chosen ? 'calendar-picked' : 'calendar-night') : undefined}
        data-item={nearest}
        x={column * CELL}
        y={Math.floor((date.getUTCDate() + 5 - column) / 7) * CELL}
        width={CELL}
        height={CELL}
        rx={3}
        fill-opacity={played && played !== chosen ? strength(played.matches.length) : 1}
      />
    );
  }

  return (
    <Figure title={title} table={{ head: [t`Night`, t`Matches`], length: nights.length, row }} note={note}>
      <Explorer label={title} class="calendar" count={nights.length} picked={picked} describe={describe}>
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
