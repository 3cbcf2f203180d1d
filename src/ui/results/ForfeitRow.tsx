import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRecord } from '../../records/schemas';
import { changeMatch } from '../../storage/edits';
import { shortDate } from '../dates';
import type { Person } from '../person';
import { useServices, useStore } from '../services';
import { dotted } from '../words';
import { tryEdit } from './try-edit';
import { debtOf } from './wording';
import './forfeit-row.css';

interface ForfeitRowProps {
  readonly result: ResultRecord;
  /** By seat. */
  readonly people: readonly Person[];
  readonly dated?: boolean;
  /** A tick on a sample is not stored. */
  readonly sample?: boolean;
}

/** A match's forfeit, with a box to tick when it is paid. */
export function ForfeitRow({ result, people, dated, sample }: ForfeitRowProps): ComponentChildren {
  const store = useStore();
  const { toast } = useServices();
  const { id, forfeit, status } = result;
  // The tick shows at once; reading a long history again takes a moment.
  const [ticked, setTicked] = useState<{ readonly on: ResultRecord; readonly paid: boolean } | null>(null);
  if (!forfeit || status === 'abandoned') return null;

  async function tick(paid: boolean): Promise<void> {
    setTicked({ on: result, paid });
    if (sample) return;
    const saved = await tryEdit(toast, () => changeMatch(store, id, { paid }));
    if (!saved) setTicked(null);
  }

  const paid = ticked?.on === result ? ticked.paid : forfeit.paid;
  return (
    <label class="list-row forfeit">
      <input type="checkbox" checked={paid} onChange={({ currentTarget }) => tick(currentTarget.checked)} />
      <span class="list-row-words">
        <span class="list-row-title">{debtOf(forfeit, people)}</span>{' '}
        <span class="small quiet">
          {dotted(forfeit.text, dated && shortDate(result.night), paid ? t`paid` : !dated && t`tick when paid`)}
        </span>
      </span>
    </label>
  );
}
