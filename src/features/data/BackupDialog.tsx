import type { JSX } from 'preact';
import { ok, type Problem, type Result } from '../../engine/result';
import { nightOf } from '../../records/night';
import { matchCount } from '../../ui/words';
import { markBackedUp } from './backup/last-backup';
import { writeBackup } from './backup/write';
import { type Parcel, ParcelDialog } from './ParcelDialog';
import type { Progress } from './pace';

export function BackupDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return <ParcelDialog title="Back up" pack={packBackup} onClose={onClose} />;
}

async function packBackup(progress: Progress): Promise<Result<Parcel, Problem>> {
  const written = await writeBackup(progress);
  if (!written.ok) return written;
  const { parts, createdAt, matches, whole } = written.value;
  const files = parts.map((part, index) => {
    const name = `tableside-backup-${nightOf(createdAt)}${parts.length > 1 ? `-part-${index + 1}` : ''}`;
    return {
      download: new File([part], `${name}.json`, { type: 'application/json' }),
      // Chrome's share sheet refuses JSON.
      share: new File([part], `${name}.txt`, { type: 'text/plain' }),
    };
  });
  const cautions = [
    !whole && 'This phone’s storage cannot be read just now, so the backup holds only what this page has in memory.',
    parts.length > 1 && `It is too much for one file. Keep all ${parts.length} parts, and restore them in any order.`,
  ].filter((caution) => caution !== false);
  return ok({
    files,
    contents: `Backup of ${matchCount(matches)}`,
    advice: 'Keep it somewhere other than this phone: send it to yourself, or save it to a cloud drive.',
    cautions,
    onDelivered: whole ? () => markBackedUp(createdAt) : undefined,
  });
}
