import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segmented } from '../../../ui/fields';
import { Calendar } from '../charts/Calendar';
import type { LedgerProps } from '../ledger';
import { nightsOf } from '../statistics/nights';
import { FilterBar, FilterButton } from './FilterBar';
import { NothingCounts, Page, Paged } from './Page';
import { NightRow } from './rows';

export function NightsPage({ ledger }: LedgerProps): JSX.Element {
  const [chosen, setChosen] = useState('');
  const nights = nightsOf(ledger.selection.value.listed);
  const years = [...new Set(nights.map(({ night }) => night.slice(0, 4)))];
  const year = years.includes(chosen) ? chosen : years.at(-1);
  const ofYear = nights.filter(({ night }) => night.slice(0, 4) === year);
  return (
    <Page ledger={ledger} title="Nights" tools={<FilterButton ledger={ledger} />}>
      <FilterBar ledger={ledger} />
      {years.length > 1 && (
        <Segmented
          label="Year"
          hideLabel
          choices={years.map((value) => ({ value, label: value }))}
          value={year ?? ''}
          onChange={setChosen}
        />
      )}
      {year ? (
        <div key={year} class="history-columns">
          <Calendar ledger={ledger} year={year} nights={ofYear} />
          <Paged items={ofYear.toReversed()} more="Earlier nights">
            {(night) => <NightRow key={night.night} ledger={ledger} {...night} />}
          </Paged>
        </div>
      ) : (
        <NothingCounts ledger={ledger} />
      )}
    </Page>
  );
}
