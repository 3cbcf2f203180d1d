import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRecord } from '../../../records/schemas';
import { changeMatch } from '../../../storage/edits';
import { shortDate } from '../../../ui/dates';
import { debtOf } from '../../../ui/results/wording';
import { useServices, useStore } from '../../../ui/services';
import { dotted } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { tryEdit } from '../try-edit';
import { peopleOf } from './rows';

export function Forfeit({
  history,
  result,
  dated,
}: HistoryProps & { readonly result: ResultRecord; readonly dated?: boolean }): ComponentChildren {
  const store = useStore();
  const { toast } = useServices();
  const { id, forfeit, status } = result;
  // The tick shows at once; reading a long history again takes a moment.
  const [ticked, setTicked] = useState<{ readonly on: ResultRecord; readonly paid: boolean } | null>(null);
  if (!forfeit || status === 'abandoned') return null;

  async function tick(paid: boolean): Promise<void> {
    setTicked({ on: result, paid });
    if (history.sample) return;
    const saved = await tryEdit(toast, () => changeMatch(store, id, { paid }));
    if (!saved) setTicked(null);
  }

  const paid = ticked?.on === result ? ticked.paid : forfeit.paid;
  return (
    <label class="list-row forfeit">
      <input type="checkbox" checked={paid} onChange={({ currentTarget }) => tick(currentTarget.checked)} />
      <span class="list-row-words">
        <span class="list-row-title">{debtOf(forfeit, peopleOf(history, result))}</span>{' '}
        <span class="small quiet">
          {dotted(forfeit.text, dated && shortDate(result.night), paid ? t`paid` : !dated && t`tick when paid`)}
        </span>
      </span>
    </label>
  );
}
