import { t } from '@lingui/core/macro';
import { Download, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Refusal, type Result, refuse } from '../../engine/result';
import { MAX_BYTES } from '../../interchange/limits';
import { canShare, download, shareOrDownload } from '../../platform/share';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useServices } from '../../ui/services';
import { Caution } from './Caution';
import type { Progress } from './long-jobs';
import { ProgressBar } from './ProgressBar';

/** Files that are ready to leave the app. */
interface PreparedExport {
  readonly files: readonly { readonly download: File; readonly share: File }[];
  readonly heading: string;
  readonly advice: string;
  readonly cautions: readonly string[];
  /** The toast once every file has gone. */
  readonly confirmations: Readonly<Record<'downloaded' | 'shared', string>>;
  readonly onDelivered?: () => void;
}

type ExportFailure = 'no-matches' | 'too-large' | 'unreadable';

export type ExportOutcome = Result<PreparedExport, Refusal<ExportFailure>>;

interface ExportDialogProps {
  readonly title: string;
  prepare(progress: Progress): Promise<ExportOutcome>;
  readonly onClose: () => void;
}

/**
 * Prepares the files before it offers Share and Download, because browsers share only straight after a tap.
 * Where there is nothing to choose or warn of, it downloads at once.
 */
export function ExportDialog({ title, prepare, onClose }: ExportDialogProps): JSX.Element {
  const { toast } = useServices();
  const [progress, setProgress] = useState<number>();
  const [prepared, setPrepared] = useState<ExportOutcome>();
  const delivered = useRef(new Set<number>());

  async function deliver(ready: PreparedExport, index: number, way: 'share' | 'download'): Promise<void> {
    const file = ready.files[index];
    if (!file) return;
    if (way === 'download') download(file.download);
    const delivery = way === 'share' ? await shareOrDownload(file.share) : 'downloaded';
    if (delivery === 'cancelled' || delivered.current.add(index).size < ready.files.length) return;
    toast(ready.confirmations[delivery]);
    onClose();
    ready.onDelivered?.();
  }

  useEffect(() => {
    let wanted = true;
    void prepare(setProgress)
      .catch(() => refuse('unreadable'))
      .then((result) => {
        if (!wanted) return;
        if (result.ok && needsNoChoice(result.value)) void deliver(result.value, 0, 'download');
        else setPrepared(result);
      });
    return () => {
      wanted = false;
    };
  }, []);

  const ready = prepared?.ok ? prepared.value : undefined;
  const actions = ready?.files.map((file, index) => {
    const part = index + 1;
    const inParts = ready.files.length > 1;
    const sharing = canShare(file.share);
    return (
      <div class="row" key={file.download.name}>
        <Button
          kind={sharing ? 'outline' : 'primary'}
          Icon={Download}
          onClick={() => deliver(ready, index, 'download')}
        >
          {inParts ? t`Download part ${part}` : t`Download`}
        </Button>
        {sharing && (
          <Button kind="primary" Icon={Share2} onClick={() => deliver(ready, index, 'share')}>
            {inParts ? t`Share part ${part}` : t`Share`}
          </Button>
        )}
      </div>
    );
  });
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {!prepared && <ProgressBar label={t`Gathering your matches…`} done={progress} />}
      {prepared && !prepared.ok && <Caution alert>{describeFailure(prepared.reason)}</Caution>}
      {ready && (
        <>
          <h3>{ready.heading}</h3>
          <p class="quiet">{ready.advice}</p>
          {ready.cautions.map((caution) => (
            <Caution key={caution}>{caution}</Caution>
          ))}
        </>
      )}
    </Dialog>
  );
}

function describeFailure(reason: ExportFailure): string {
  switch (reason) {
    case 'no-matches':
      return t`There are no results yet. Finish a match, and it will be in the export.`;
    case 'too-large':
      return t`One record is larger than the ${{ megabytes: MAX_BYTES / 1e6 }} MB that a backup can hold.`;
    case 'unreadable':
      return t`This phone’s storage cannot be read just now. Reload to try again.`;
  }
}

function needsNoChoice({ files, cautions }: PreparedExport): boolean {
  return cautions.length === 0 && !files.some(({ share }) => canShare(share));
}
