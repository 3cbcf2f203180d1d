import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { ShownResult } from '../../../records/history';
import type { HistoryProps } from '../shown-history';
import { Paged, Section } from './HistoryPage';
import { MatchRow } from './rows';

/** Matches of many nights, the latest first. */
export function MatchList({
  history,
  results,
}: HistoryProps & { readonly results: readonly ShownResult[] }): JSX.Element {
  return (
    <Section title={t`Matches`}>
      {results.length === 0 && <p class="panel quiet">{t`Finished matches will appear here.`}</p>}
      <Paged items={results.toReversed()} more={t`Earlier matches`}>
        {(result) => <MatchRow key={result.id} history={history} result={result} dated />}
      </Paged>
    </Section>
  );
}
