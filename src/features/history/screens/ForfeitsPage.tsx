import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOwed } from '../../../records/statistics/counted-match';
import type { HistoryProps } from '../shown-history';
import { Forfeit } from './Forfeit';
import { HistoryPage, Paged } from './HistoryPage';

export function ForfeitsPage({ history }: HistoryProps): JSX.Element {
  // What was owed on arrival stays on top, so that a tick never moves a row from under the finger.
  const [owed] = useState(() => new Set(history.results.filter(isOwed).map(({ id }) => id)));
  const results = history.results
    .filter(({ forfeit, status }) => forfeit && status !== 'abandoned')
    .reverse()
    .sort((one, other) => Number(owed.has(other.id)) - Number(owed.has(one.id)));
  return (
    <HistoryPage history={history} title={t`Forfeits`} subtitle={t`Tick each off once it is paid`}>
      {results.length === 0 && (
        <p class="panel quiet">{t`When a match is played for a forfeit, such as doing the dishes, it is listed here.`}</p>
      )}
      <Paged items={results} more={t`Earlier forfeits`}>
        {(result) => <Forfeit key={result.id} history={history} result={result} dated />}
      </Paged>
    </HistoryPage>
  );
}
