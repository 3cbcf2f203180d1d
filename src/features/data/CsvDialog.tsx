import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ok, refuse } from '../../engine/result';
import { nightOf } from '../../records/night';
import type { Store } from '../../storage/store';
import { useStore } from '../../ui/services';
import { exportCsv } from './csv/export';
import { ExportDialog, type ExportOutcome } from './ExportDialog';

export function CsvDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const store = useStore();
  return <ExportDialog title={t`Export CSV`} prepare={() => prepareCsv(store)} onClose={onClose} />;
}

async function prepareCsv(store: Store): Promise<ExportOutcome> {
  const { text, matches } = await exportCsv(store);
  if (matches === 0) return refuse('no-matches');
  const file = new File([text], `tableside-scores-${nightOf(Date.now())}.csv`, { type: 'text/csv' });
  return ok({
    files: [{ download: file, share: file }],
    heading: plural(matches, { one: 'CSV of # match', other: 'CSV of # matches' }),
    advice: t`It has a row for each player in each match. Only a backup has the moves, and matches that are still open.`,
    cautions: [],
    confirmations: {
      downloaded: plural(matches, { one: 'CSV of # match downloaded', other: 'CSV of # matches downloaded' }),
      shared: plural(matches, { one: 'CSV of # match shared', other: 'CSV of # matches shared' }),
    },
  });
}
