import { plural, t } from '@lingui/core/macro';
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { useServices, useStore } from '../../ui/services';
import { type Damaged, deleteDamaged, findDamage } from './backup/damage';
import { BackupButton } from './home/BackupButton';

const SHOWN = 10;

function nameOf(record: Damaged): string {
  const name = record.name || String(record.id).slice(0, 10);
  switch (record.kind) {
    case 'matches':
      return t`Match: ${name}`;
    case 'players':
      return t`Player: ${name}`;
    case 'nights':
      return t`Night: ${name}`;
    case 'packs':
      return t`Dilemma pack: ${name}`;
    case 'titles':
      return t`Game: ${name}`;
    case 'groups':
      return t`Group: ${name}`;
    case 'memos':
      return t`Remembered choice: ${name}`;
  }
}

export function DamagedRecords(): JSX.Element | null {
  const store = useStore();
  const { toast } = useServices();
  const [damaged, setDamaged] = useState<readonly Damaged[]>([]);
  const [toDelete, setToDelete] = useState<Damaged>();
  // Storage that cannot be read has a banner of its own.
  const refresh = (): void => void findDamage(store).then(setDamaged, () => undefined);
  useEffect(refresh, []);
  if (damaged.length === 0) return null;
  return (
    <div class="panel stack">
      <h3>{plural({ records: damaged.length }, { one: '# damaged record', other: '# damaged records' })}</h3>
      <p class="small quiet">
        {t`A record that cannot be read harms nothing else. It is kept as it is, and goes into every backup.`}
      </p>
      <ul class="damaged">
        {damaged.slice(0, SHOWN).map((record) => (
          <li key={`${record.kind}/${record.id}`}>
            <span class="one-line">{nameOf(record)}</span>
            <IconButton
              Icon={Trash2}
              label={t`Delete ${{ record: nameOf(record) }}`}
              onClick={() => setToDelete(record)}
            />
          </li>
        ))}
      </ul>
      <BackupButton>{t`Export in a backup`}</BackupButton>
      {toDelete && (
        <ConfirmDialog
          title={t`Delete this record?`}
          confirm={t`Delete`}
          danger
          onClose={() => setToDelete(undefined)}
          onConfirm={() => {
            deleteDamaged(store, toDelete).then(refresh, () => toast(t`The record could not be deleted.`));
            setToDelete(undefined);
          }}
        >
          <p>{nameOf(toDelete)}</p>
          <p class="quiet">{t`It will be gone for good, unless it is in a backup.`}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
