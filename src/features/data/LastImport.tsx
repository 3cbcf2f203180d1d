import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { followLastImport } from '../../storage/last-import';
import { ConfirmDialog } from '../../ui/Dialog';
import { dateAndTime } from '../../ui/dates';
import { ListRow } from '../../ui/ListRow';
import { useStore } from '../../ui/services';
import { dotted, isolated, matchCount } from '../../ui/words';
import { BusyDialog } from './BusyDialog';
import { useUndoImport } from './use-undo-import';

/** Offers to undo the last import or restore, for as long as that can be done. */
export function LastImport({ onUndone }: { readonly onUndone: () => void }): JSX.Element | null {
  const store = useStore();
  const last = useMemo(() => followLastImport(store), [store]).value.answer.value;
  const [asking, setAsking] = useState(false);
  const { running, undo } = useUndoImport(last?.isRestore ?? false, () => {
    setAsking(false);
    onUndone();
  });
  if (running) return <BusyDialog title={t`Undo`} label={t`Undoing…`} done={running.done} />;
  if (!last) return null;
  const title = last.isRestore ? t`Undo the last restore` : t`Undo the last import`;
  const note = dotted(isolated(last.name), matchCount(last.matches), dateAndTime(last.at));
  return (
    <>
      <ListRow Icon={Undo2} title={title} note={note} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog title={title} confirm={t`Undo`} onConfirm={undo} onClose={() => setAsking(false)}>
          <p class="small quiet">{note}</p>
          <p>
            {last.isRestore
              ? t`What the backup added leaves this phone, and what it changed is put back. Matches that were played or edited since then stay.`
              : t`The matches and players that it added are deleted, and the matches that it updated are put back. You can import the file again.`}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
