import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LedgerProps } from '../ledger';
import { isOwed } from '../statistics/contest';
import { Forfeit } from './Forfeit';
import { Page, Paged } from './Page';

export function ForfeitsPage({ ledger }: LedgerProps): JSX.Element {
  // What was owed on arrival stays on top, so that a tick never moves a row from under the finger.
  const [owed] = useState(() => new Set(ledger.results.filter(isOwed).map(({ id }) => id)));
  const results = ledger.results
    .filter(({ forfeit, status }) => forfeit && status !== 'abandoned')
    .reverse()
    .sort((one, other) => Number(owed.has(other.id)) - Number(owed.has(one.id)));
  return (
    <Page ledger={ledger} title="Forfeits" subtitle="Tick each off once it is paid">
      {results.length === 0 && (
        <p class="panel quiet">When a match is played for a forfeit, it waits here until it is paid.</p>
      )}
      <Paged items={results} more="Earlier forfeits">
        {(result) => <Forfeit key={result.id} ledger={ledger} result={result} dated />}
      </Paged>
    </Page>
  );
}
