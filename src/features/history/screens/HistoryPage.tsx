import { msg, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import { href } from '../../../ui/navigation';
import { rich } from '../../../ui/rich-text';
import { Screen, type ScreenProps } from '../../../ui/Screen';
import type { FrameProps, HistoryProps } from '../shown-history';
import { FilterBar, FilterButton } from './FilterBar';

interface Noticed {
  /** Why this list is shown in place of the page that was asked for. */
  readonly notice?: string | undefined;
}

export interface ListPageProps extends HistoryProps, Noticed {}

/** A screen of History. In the sample year each one says so, in a place that does not scroll away. */
export function HistoryPage({ history, notice, children, ...screen }: FrameProps & Noticed & ScreenProps): JSX.Element {
  const footer = history.sample && (
    <p class="sample-mark">
      <span>{rich(msg`<b>Sample year</b>, all made up`)}</span>
      <a href={href('history')} aria-label={t`Leave the sample`}>
        {t({ message: 'Leave', context: 'the sample year' })}
      </a>
    </p>
  );
  return (
    <Screen back={history.link()} footer={footer} {...screen}>
      {notice && <p class="panel">{notice}</p>}
      {children}
    </Screen>
  );
}

/** A page of statistics under the filter. Its children are shown only if some match counts. */
export function StatisticsPage({
  history,
  title,
  children,
}: HistoryProps & Pick<ScreenProps, 'title' | 'children'>): JSX.Element {
  return (
    <HistoryPage history={history} title={title} tools={<FilterButton history={history} />}>
      <FilterBar history={history} />
      {history.filtered.value.winTotals.length > 0 ? (
        <div class="history-columns">{children}</div>
      ) : (
        <NothingCounts history={history} />
      )}
    </HistoryPage>
  );
}

export function NothingCounts({ history }: HistoryProps): JSX.Element {
  const { listed, counted } = history.filtered.value;
  if (history.results.length === 0) return <p class="panel quiet">{t`Finished matches will appear here.`}</p>;
  if (listed.length === 0)
    return <p class="panel quiet">{t`No match fits this choice of game, period and players.`}</p>;
  return (
    <p class="panel quiet">
      {counted.length > 0
        ? t`Only unnamed guests have played so far, and they are not ranked. Open a match and name them to see statistics.`
        : t`Win rates and ratings need a finished match in which people played against each other. If bots played too, it counts only when the filter includes them.`}
    </p>
  );
}

/** Up to this many fit a screen or so, and need no search. */
export const FEW_ROWS = 8;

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

/** A heading with what belongs under it. */
export function Section({ title, children }: Pick<ScreenProps, 'title' | 'children'>): JSX.Element {
  return (
    <section class="stack">
      <h2 class="history-heading">{title}</h2>
      {children}
    </section>
  );
}
