import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ok } from '../../engine/result';
import { nightOf } from '../../records/night';
import type { Store } from '../../storage/store';
import { useServices, useStore } from '../../ui/services';
import { backupFiles } from './backup/files';
import { writeBackup } from './backup/write';
import { ExportDialog, type ExportOutcome } from './ExportDialog';
import type { Progress } from './long-jobs';

export function BackupDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const store = useStore();
  const { lastBackupAt } = useServices().settings;
  const markBackedUp = (at: number): void => {
    lastBackupAt.value = at;
  };
  return (
    <ExportDialog
      title={t`Back up`}
      prepare={(progress) => prepareBackup(store, progress, markBackedUp)}
      onClose={onClose}
    />
  );
}

async function prepareBackup(
  store: Store,
  progress: Progress,
  markBackedUp: (at: number) => void,
): Promise<ExportOutcome> {
  const written = await writeBackup(store, progress);
  if (!written.ok) return written;
  const { parts, createdAt, matches, whole } = written.value;
  const files = backupFiles(parts, `tableside-backup-${nightOf(createdAt)}`);
  const cautions = [
    !whole && t`This phone’s storage cannot be read just now, so the backup holds only what this page has in memory.`,
    parts.length > 1 &&
      plural(
        { parts: parts.length },
        { other: 'The backup is too large for one file. Keep all # parts, and restore them in any order.' },
      ),
  ].filter((caution) => caution !== false);
  return ok({
    files,
    heading: plural(matches, { one: 'Backup of # match', other: 'Backup of # matches' }),
    advice: t`Keep it somewhere other than this phone: send it to yourself, or save it to a cloud drive.`,
    cautions,
    confirmations: {
      downloaded: plural(matches, { one: 'Backup of # match downloaded', other: 'Backup of # matches downloaded' }),
      shared: plural(matches, { one: 'Backup of # match shared', other: 'Backup of # matches shared' }),
    },
    onDelivered: whole ? () => markBackedUp(createdAt) : undefined,
  });
}
