import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightOf } from '../../records/night';
import { EVERYTHING } from '../../records/statistics/filter';
import { followHistory } from '../../storage/history';
import { followDivergedMatches } from '../../storage/queries';
import type { Store } from '../../storage/store';
import { lazy, useLoaded } from '../../ui/Lazy';
import { withMessages } from '../../ui/language';
import { Screen } from '../../ui/Screen';
import { Overview } from './screens/Overview';
import { shownHistory } from './shown-history';
import './history.css';

const InnerPage = lazy(async () => (await withMessages(['game-kit'], import('./screens/InnerPage'))).InnerPage);

/**
 * Makes the screen for everything under `#/history`; its `path` is the rest of the route. The filters are made here,
 * so that they last while people move between pages and tabs. `GroupBar` is shown only on a phone that shares a history
 * or has several.
 */
export function createHistoryScreen(
  store: Store,
  GroupBar: ComponentType,
): (props: { readonly path: readonly string[] }) => ComponentChildren {
  const [ownFilter, sampleFilter] = [signal(EVERYTHING), signal(EVERYTHING)];
  const [stored, diverged] = [followHistory(store), followDivergedMatches(store)];

  return function HistoryScreen({ path }) {
    const sample = path[0] === 'sample';
    const [page, id = ''] = sample ? path.slice(1) : path;
    const tonight = nightOf(Date.now());
    const [read, nights] = [stored.value, store.nights.rows.value];
    const year = useLoaded(async () => sample && (await import('./sample')).sampleYear(tonight), sample && tonight);
    const history = useMemo(
      () =>
        sample
          ? year && shownHistory(year, sampleFilter)
          : read &&
            shownHistory(
              { sample, tonight, results: read.results, players: read.players, nights, diverged },
              ownFilter,
            ),
      [sample, sample && year, tonight, read, nights],
    );

    if (!history) return page ? null : <Screen title={t`History`} />;
    if (page) return <InnerPage key={path.join('/')} history={history} page={page} id={id} />;
    const hasGroups = store.groups.rows.value.length > 1 || store.groups.current.value.key !== undefined;
    return (
      <Overview
        key={sample}
        history={history}
        trouble={sample ? null : read}
        top={hasGroups && !sample && <GroupBar />}
      />
    );
  };
}
