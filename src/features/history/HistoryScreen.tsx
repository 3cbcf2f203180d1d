import { t } from '@lingui/core/macro';
import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { buildHash } from '../../platform/build-hash';
import { nightOf } from '../../records/night';
import { sameJson } from '../../records/order';
import { EVERYTHING } from '../../records/statistics/filter';
import { everyPlayer, followHistory } from '../../storage/history';
import { followOverview } from '../../storage/overview';
import { followDivergedMatches } from '../../storage/queries';
import type { Store } from '../../storage/store';
import { lazy, useLoaded } from '../../ui/Lazy';
import { withMessages } from '../../ui/language';
import { Screen } from '../../ui/Screen';
import { Overview } from './screens/Overview';
import { historyFrame, shownHistory } from './shown-history';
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
  const cached = followOverview(store, buildHash());

  return function HistoryScreen({ path }) {
    const sample = path[0] === 'sample';
    const [page, id = ''] = sample ? path.slice(1) : path;
    const tonight = nightOf(Date.now());
    const nights = store.nights.rows.value;

    // The first page is cached. Anything more reads every match, which then stays in memory until History is left.
    const filterOpen = useSignal(false);
    const summed = sample || page ? null : cached.value;
    const ready = summed instanceof Object && summed.overview.players > 0 ? summed : null;
    const isPlain = !page && sameJson(ownFilter.value, EVERYTHING);
    const readsMatches = useRef(false);
    readsMatches.current ||= !sample && (filterOpen.value || !isPlain || (summed !== null && !ready));
    const read = readsMatches.current ? stored.value : null;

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

    if (page) return history && <InnerPage key={path.join('/')} history={history} page={page} id={id} />;
    const hasGroups = store.groups.rows.value.length > 1 || store.groups.current.value.key !== undefined;
    const shared = { top: hasGroups && !sample && <GroupBar />, filterOpen };
    if (history)
      return <Overview key={sample} history={history} all={history} trouble={sample ? null : read} {...shared} />;
    if (!ready) return <Screen title={t`History`} />;
    const frame = historyFrame({ sample, tonight, players: everyPlayer(store), nights, diverged }, ownFilter);
    return <Overview key={sample} history={frame} cached={ready.overview} trouble={ready} {...shared} />;
  };
}
