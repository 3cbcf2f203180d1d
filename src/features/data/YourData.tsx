import { t } from '@lingui/core/macro';
import { ClipboardPaste, FileSpreadsheet, FolderInput, HardDriveDownload, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { dateAndTime } from '../../ui/dates';
import { ListRow } from '../../ui/ListRow';
import { useServices } from '../../ui/services';
import { BackupDialog } from './BackupDialog';
import { CsvDialog } from './CsvDialog';
import { DamagedRecords } from './DamagedRecords';
import { EraseDialog } from './EraseDialog';
import { LastImport } from './LastImport';
import { MovingHelp } from './MovingHelp';
import { StorageSafety } from './StorageSafety';
import { useImporter } from './use-importer';

type Open = 'backup' | 'csv' | 'erase' | null;

/** The part of Settings that backs up, restores, imports, exports and erases. */
export function YourData(): JSX.Element {
  const lastBackupAt = useServices().settings.lastBackupAt.value;
  const [open, setOpen] = useState<Open>(null);
  const [imports, setImports] = useState(0);
  const countImport = (): void => setImports((count) => count + 1);
  const { choose, paste, importer } = useImporter(countImport);
  const close = (): void => setOpen(null);
  return (
    <section class="stack your-data">
      <h2>{t`Your data`}</h2>
      <ListRow
        Icon={HardDriveDownload}
        title={t`Back up`}
        note={
          lastBackupAt > 0
            ? t`Last backup: ${{ date: dateAndTime(lastBackupAt) }}`
            : t`Everything in one file. No backup yet.`
        }
        onClick={() => setOpen('backup')}
      />
      <ListRow
        Icon={FolderInput}
        title={t`Restore or import`}
        note={t`A backup, a spreadsheet, or plays from BG Stats or BoardGameGeek`}
        onClick={choose}
      />
      <ListRow Icon={ClipboardPaste} title={t`Paste cells`} note={t`Copied from a spreadsheet`} onClick={paste} />
      {importer}
      <LastImport onUndone={countImport} />
      <ListRow
        Icon={FileSpreadsheet}
        title={t`Export CSV`}
        note={t`Every result, for a spreadsheet`}
        onClick={() => setOpen('csv')}
      />
      <DamagedRecords key={imports} />
      <StorageSafety />
      <MovingHelp />
      <Button kind="outline" Icon={Trash2} onClick={() => setOpen('erase')}>
        {t`Erase everything`}
      </Button>
      {open === 'backup' && <BackupDialog onClose={close} />}
      {open === 'csv' && <CsvDialog onClose={close} />}
      {open === 'erase' && <EraseDialog onClose={close} />}
    </section>
  );
}
