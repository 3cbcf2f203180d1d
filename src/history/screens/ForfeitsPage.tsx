import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRecord } from '../../storage/records';
import { shortDate } from '../../ui/dates';
import { dotted } from '../../ui/words';
import { attempt } from '../attempt';
import { changeResult } from '../edits';
import type { LedgerProps } from '../ledger';
import { isOwed } from '../statistics/contest';
import { debtOf } from '../wording';
import { Page, Paged } from './Page';
import { peopleOf } from './rows';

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

export function Forfeit({
  ledger,
  result,
  dated,
}: LedgerProps & { readonly result: ResultRecord; readonly dated?: boolean }): ComponentChildren {
  const { id, forfeit, status } = result;
  // The tick shows at once; reading a long history again takes a moment.
  const [ticked, setTicked] = useState<{ readonly on: ResultRecord; readonly paid: boolean } | null>(null);
  if (!forfeit || status === 'abandoned') return null;

  async function tick(paid: boolean): Promise<void> {
    setTicked({ on: result, paid });
    if (ledger.sample) return;
    const saved = await attempt(() =>
      changeResult(id, (stored) => (stored.forfeit ? { ...stored, forfeit: { ...stored.forfeit, paid } } : stored)),
    );
    if (!saved) setTicked(null);
  }

  const paid = ticked?.on === result ? ticked.paid : forfeit.paid;
  return (
    <label class="list-row forfeit">
      <input type="checkbox" checked={paid} onChange={({ currentTarget }) => tick(currentTarget.checked)} />
      <span class="list-row-words">
        <span class="list-row-title">{debtOf(forfeit, peopleOf(ledger, result))}</span>{' '}
        <span class="small quiet">
          {dotted(forfeit.text, dated && shortDate(result.night), paid ? 'paid' : !dated && 'tick when paid')}
        </span>
      </span>
    </label>
  );
}
