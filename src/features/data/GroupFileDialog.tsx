import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ok } from '../../engine/result';
import { nightOf } from '../../records/night';
import { ensureGroup } from '../../storage/group-edits';
import type { Store } from '../../storage/store';
import { useStore } from '../../ui/services';
import { backupFiles } from './backup/files';
import { writeGroupFile } from './backup/write';
import { ExportDialog, type ExportOutcome } from './ExportDialog';

/** Saves or shares the current group's history, without its key and without anything of other groups. */
export function GroupFileDialog({ onClose }: { onClose(): void }): JSX.Element {
  const store = useStore();
  return <ExportDialog title={t`A file of this group`} prepare={() => prepareGroupFile(store)} onClose={onClose} />;
}

async function prepareGroupFile(store: Store): Promise<ExportOutcome> {
  const written = await writeGroupFile(store, await ensureGroup(store));
  if (!written.ok) return written;
  const { parts, createdAt, matches } = written.value;
  return ok({
    files: backupFiles(parts, `tableside-group-${nightOf(createdAt)}`),
    heading: plural(matches, { one: 'A file of # match', other: 'A file of # matches' }),
    advice: t`A friend opens it in Settings, with Restore or import. It does not make them a member: only an invitation does.`,
    cautions: [],
    confirmations: {
      downloaded: plural(matches, { one: 'File of # match downloaded', other: 'File of # matches downloaded' }),
      shared: plural(matches, { one: 'File of # match shared', other: 'File of # matches shared' }),
    },
  });
}
