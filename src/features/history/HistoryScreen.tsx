import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightOf } from '../../records/night';
import { namedNights } from '../../storage/nights';
import { roster } from '../../storage/players';
import { lazy } from '../../ui/Lazy';
import { Screen } from '../../ui/Screen';
import { ledgerOf } from './ledger';
import { sampleYear } from './sample';
import { Overview } from './screens/Overview';
import { storedResults } from './stored';
import './history.css';

const stored = storedResults();

const InnerPage = lazy(async () => (await import('./screens/InnerPage')).InnerPage);

/** Everything under `#/history`. `path` is the rest of the route. */
export function HistoryScreen({ path }: { readonly path: readonly string[] }): ComponentChildren {
  const sample = path[0] === 'sample';
  const [page, id = ''] = sample ? path.slice(1) : path;
  const tonight = nightOf(Date.now());
  const [read, players, nights] = [stored.value, roster.rows.value, namedNights.rows.value];
  const ledger = useMemo(
    () =>
      sample
        ? ledgerOf(sampleYear(tonight))
        : read && ledgerOf({ sample, tonight, results: read.results, players, nights }),
    [sample, tonight, read, players, nights],
  );

  if (!ledger) return page ? null : <Screen title="History" />;
  if (page) return <InnerPage key={path.join('/')} ledger={ledger} page={page} id={id} />;
  return <Overview key={sample} ledger={ledger} trouble={sample ? null : read} />;
}
