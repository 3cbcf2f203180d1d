import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import { href } from '../../../ui/navigation';
import { Screen, type ScreenProps } from '../../../ui/Screen';
import type { LedgerProps } from '../ledger';
import { FilterBar, FilterButton } from './FilterBar';

/** A screen of History. In the sample year each one says so, in a place that does not scroll away. */
export function Page({ ledger, ...screen }: LedgerProps & ScreenProps): JSX.Element {
  const footer = ledger.sample && (
    <p class="sample-mark">
      <span>
        <b>Sample year</b>, all made up
      </span>
      <a href={href('history')} aria-label="Leave the sample">
        Leave
      </a>
    </p>
  );
  return <Screen back={ledger.link()} footer={footer} {...screen} />;
}

/** A page of statistics under the filter. Its children are shown only if some match counts. */
export function StatisticsPage({
  ledger,
  title,
  children,
}: LedgerProps & Pick<ScreenProps, 'title' | 'children'>): JSX.Element {
  return (
    <Page ledger={ledger} title={title} tools={<FilterButton ledger={ledger} />}>
      <FilterBar ledger={ledger} />
      {ledger.selection.value.standings.length > 0 ? (
        <div class="history-columns">{children}</div>
      ) : (
        <NothingCounts ledger={ledger} />
      )}
    </Page>
  );
}

export function NothingCounts({ ledger }: LedgerProps): JSX.Element {
  const { listed, contests } = ledger.selection.value;
  if (listed.length === 0) return <p class="panel quiet">No match fits this choice of game, period and players.</p>;
  return (
    <p class="panel quiet">
      {contests.length > 0
        ? 'Only guests have played so far, and guests stay out of the rankings. Open a match and name them to see statistics.'
        : 'No match counts yet. Abandoned matches stay out of the statistics, and so do those with bots until the filter lets them in.'}
    </p>
  );
}

export function Missing({ ledger }: LedgerProps): JSX.Element {
  return (
    <Page ledger={ledger} title="History">
      <p class="panel quiet">There is nothing here. It may have been deleted, moved or merged.</p>
      <Button href={ledger.link()}>See all of History</Button>
    </Page>
  );
}

const FIRST_PAGE = 20;

interface PagedProps<T> {
  readonly items: readonly T[];
  /** The button for the rest: "Earlier nights". */
  readonly more: string;
  readonly children: (item: T) => ComponentChildren;
}

/** A list that may run to thousands. */
export function Paged<T>({ items, more, children }: PagedProps<T>): JSX.Element {
  const [shown, setShown] = useState(FIRST_PAGE);
  return (
    <div class="stack">
      {items.slice(0, shown).map(children)}
      {shown < items.length && (
        <Button kind="outline" onClick={() => setShown(shown * 2)}>
          {more}
        </Button>
      )}
    </div>
  );
}
