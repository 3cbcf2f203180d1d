import { FileSpreadsheet, FolderInput, HardDriveDownload, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ok, type Problem, problem, type Result } from '../../engine/result';
import { nightOf } from '../../records/night';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { dateAndTime } from '../../ui/dates';
import { ListRow } from '../../ui/ListRow';
import { matchCount } from '../../ui/words';
import { BackupDialog } from './BackupDialog';
import { backedUpAt } from './backup/last-backup';
import { exportCsv } from './csv/export';
import { DamagedRecords } from './DamagedRecords';
import { eraseEverything } from './erase';
import { BackupButton } from './home/BackupButton';
import { ImportDialog } from './ImportDialog';
import { Keeping } from './Keeping';
import { type Parcel, ParcelDialog } from './ParcelDialog';
import type { Progress } from './pace';
import { Caution } from './pieces';

type Open = 'backup' | 'csv' | 'erase' | { readonly file: File; readonly key: number } | null;

/** The part of Settings through which data comes and goes. */
export function YourData(): JSX.Element {
  const [open, setOpen] = useState<Open>(null);
  const [imports, setImports] = useState(0);
  const picker = useRef<HTMLInputElement>(null);
  const choose = (): void => picker.current?.click();
  const close = (): void => setOpen(null);
  return (
    <section class="stack your-data">
      <h2>Your data</h2>
      <ListRow
        Icon={HardDriveDownload}
        title="Back up"
        note={
          backedUpAt.value > 0
            ? `Last backup: ${dateAndTime(backedUpAt.value)}`
            : 'Everything in one file. No backup yet.'
        }
        onClick={() => setOpen('backup')}
      />
      <ListRow
        Icon={FolderInput}
        title="Restore or import"
        note="A backup, a CSV of scores or a BG Stats export"
        onClick={choose}
      />
      {/* No `accept`: with one, iOS greys out files that we can read. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) setOpen({ file, key: performance.now() });
          input.value = '';
        }}
      />
      <ListRow
        Icon={FileSpreadsheet}
        title="Export CSV"
        note="Every result, for a spreadsheet"
        onClick={() => setOpen('csv')}
      />
      <DamagedRecords key={imports} />
      <Keeping />
      <Button kind="outline" Icon={Trash2} onClick={() => setOpen('erase')}>
        Erase everything
      </Button>
      {open === 'backup' && <BackupDialog onClose={close} />}
      {open === 'csv' && <ParcelDialog title="Export CSV" pack={packCsv} onClose={close} />}
      {open === 'erase' && <EraseDialog onClose={close} />}
      {open instanceof Object && (
        <ImportDialog
          key={open.key}
          file={open.file}
          onChooseAnother={() => {
            close();
            choose();
          }}
          onClose={() => {
            close();
            setImports(imports + 1);
          }}
        />
      )}
    </section>
  );
}

async function packCsv(progress: Progress): Promise<Result<Parcel, Problem>> {
  const { text, matches } = await exportCsv(progress);
  if (matches === 0)
    return problem('no-matches', 'There are no results yet. Finish a match, and it will be in the export.');
  const file = new File([text], `tableside-scores-${nightOf(Date.now())}.csv`, { type: 'text/csv' });
  const advice = 'It has a row for each player in each match. Logs and open matches are only in a backup.';
  return ok({
    files: [{ download: file, share: file }],
    contents: `CSV of ${matchCount(matches)}`,
    advice,
    cautions: [],
  });
}

function EraseDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [failed, setFailed] = useState(false);
  const startAfresh = (): void => {
    history.replaceState(null, '', '#/');
    location.reload();
  };
  return (
    <ConfirmDialog
      title="Erase everything?"
      confirm="Erase"
      danger
      onConfirm={() => eraseEverything().then(startAfresh, () => setFailed(true))}
      onClose={onClose}
    >
      <p>Every match, player, pack and setting on this phone will be gone. Only a backup can bring them back.</p>
      <BackupButton Icon={HardDriveDownload}>Back up first</BackupButton>
      {failed && <Caution alert>This phone’s storage cannot be reached just now. Reload and try again.</Caution>}
    </ConfirmDialog>
  );
}
