import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { countOf, toast } from '../../ui/old-globals';
import { type Damaged, deleteDamaged, findDamage } from './backup/damage';
import { BackupButton } from './home/BackupButton';

const KINDS = { matches: 'Match', players: 'Player', nights: 'Night', packs: 'Pack', memos: 'Remembered choice' };
const SHOWN = 10;

function nameOf({ kind, id, name }: Damaged): string {
  return `${KINDS[kind]}: ${name || String(id).slice(0, 10)}`;
}

export function DamagedRecords(): JSX.Element | null {
  const [damaged, setDamaged] = useState<readonly Damaged[]>([]);
  const [doomed, setDoomed] = useState<Damaged>();
  // Storage that cannot be read has a banner of its own.
  const look = (): void => void findDamage().then(setDamaged, () => undefined);
  useEffect(look, []);
  if (damaged.length === 0) return null;
  return (
    <div class="panel stack">
      <h3>{countOf(damaged.length, 'damaged record')}</h3>
      <p class="small quiet">
        What cannot be read harms nothing else. It is kept as it is, and goes into every backup.
      </p>
      <ul class="damaged">
        {damaged.slice(0, SHOWN).map((record) => (
          <li key={`${record.kind}/${record.id}`}>
            <span class="one-line">{nameOf(record)}</span>
            <IconButton Icon={Trash2} label={`Delete ${nameOf(record)}`} onClick={() => setDoomed(record)} />
          </li>
        ))}
      </ul>
      <BackupButton>Export in a backup</BackupButton>
      {doomed && (
        <ConfirmDialog
          title="Delete this record?"
          confirm="Delete"
          danger
          onClose={() => setDoomed(undefined)}
          onConfirm={() => {
            deleteDamaged(doomed).then(look, () => toast('The record could not be deleted.'));
            setDoomed(undefined);
          }}
        >
          <p>{nameOf(doomed)}</p>
          <p class="quiet">It will be gone for good, unless it is in a backup.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
