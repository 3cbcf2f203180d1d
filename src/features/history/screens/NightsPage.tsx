import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segmented } from '../../../ui/fields';
import { yearName } from '../../../ui/results/dates';
import { Calendar } from '../charts/Calendar';
import { FilterBar, FilterButton } from './FilterBar';
import { HistoryPage, type ListPageProps, NothingCounts, Paged } from './HistoryPage';
import { NightRow } from './rows';

export function NightsPage({ history, notice }: ListPageProps): JSX.Element {
  const [chosen, setChosen] = useState('');
  const { nights } = history.filtered.value;
  const years = [...new Set(nights.map(({ night }) => night.slice(0, 4)))];
  const year = years.includes(chosen) ? chosen : years.at(-1);
  const ofYear = nights.filter(({ night }) => night.slice(0, 4) === year);
  const played = ofYear.filter(({ matches }) => matches.length > 0);
  return (
    <HistoryPage history={history} title={t`Nights`} notice={notice} tools={<FilterButton history={history} />}>
      <FilterBar history={history} />
      {years.length > 1 && (
        <Segmented
          label={t`Year`}
          hideLabel
          choices={years.map((value) => ({ value, label: yearName(value) }))}
          value={year ?? ''}
          onChange={setChosen}
        />
      )}
      {year ? (
        <div key={year} class="history-columns">
          {played.length > 0 && <Calendar history={history} year={year} nights={played} />}
          <Paged items={ofYear.toReversed()} more={t`Earlier nights`}>
            {(night) => <NightRow key={night.night} history={history} {...night} />}
          </Paged>
        </div>
      ) : (
        <NothingCounts history={history} />
      )}
    </HistoryPage>
  );
}
