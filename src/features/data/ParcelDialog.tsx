import { Download, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Problem, problem, type Result } from '../../engine/result';
import { canShare, download, shareOrDownload } from '../../platform/share';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { toast } from '../../ui/old-globals';
import type { Progress } from './pace';
import { Caution, Working } from './pieces';

/** Files that are ready to leave the app. */
export interface Parcel {
  readonly files: readonly { readonly download: File; readonly share: File }[];
  readonly contents: string;
  readonly advice: string;
  readonly cautions: readonly string[];
  readonly onDelivered?: () => void;
}

interface ParcelDialogProps {
  readonly title: string;
  pack(progress: Progress): Promise<Result<Parcel, Problem>>;
  readonly onClose: () => void;
}

/** Packs first and asks afterwards, because a share sheet opens only straight after a tap. With nothing to ask, it downloads. */
export function ParcelDialog({ title, pack, onClose }: ParcelDialogProps): JSX.Element {
  const [share, setShare] = useState<number>();
  const [packed, setPacked] = useState<Result<Parcel, Problem>>();
  const delivered = useRef(new Set<number>());

  async function deliver(parcel: Parcel, index: number, way: 'share' | 'download'): Promise<void> {
    const file = parcel.files[index];
    if (!file) return;
    if (way === 'download') download(file.download);
    const delivery = way === 'share' ? await shareOrDownload(file.share) : 'downloaded';
    if (delivery === 'cancelled' || delivered.current.add(index).size < parcel.files.length) return;
    toast(`${parcel.contents} ${delivery}`);
    onClose();
    parcel.onDelivered?.();
  }

  useEffect(() => {
    let wanted = true;
    void pack(setShare)
      .catch(() => problem('unreadable', 'This phone’s storage cannot be read just now. Reload to try again.'))
      .then((result) => {
        if (!wanted) return;
        if (result.ok && needsNoChoice(result.value)) void deliver(result.value, 0, 'download');
        else setPacked(result);
      });
    return () => {
      wanted = false;
    };
  }, []);

  const parcel = packed?.ok ? packed.value : undefined;
  const actions = parcel?.files.map((file, index) => {
    const part = parcel.files.length > 1 ? ` part ${index + 1}` : '';
    const sharing = canShare(file.share);
    return (
      <div class="row" key={file.download.name}>
        <Button
          kind={sharing ? 'outline' : 'primary'}
          Icon={Download}
          onClick={() => deliver(parcel, index, 'download')}
        >
          Download{part}
        </Button>
        {sharing && (
          <Button kind="primary" Icon={Share2} onClick={() => deliver(parcel, index, 'share')}>
            Share{part}
          </Button>
        )}
      </div>
    );
  });
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {!packed && <Working label="Gathering your matches" share={share} />}
      {packed && !packed.ok && <Caution alert>{packed.message}</Caution>}
      {parcel && (
        <>
          <h3>{parcel.contents}</h3>
          <p class="quiet">{parcel.advice}</p>
          {parcel.cautions.map((caution) => (
            <Caution key={caution}>{caution}</Caution>
          ))}
        </>
      )}
    </Dialog>
  );
}

function needsNoChoice({ files, cautions }: Parcel): boolean {
  return cautions.length === 0 && !files.some(({ share }) => canShare(share));
}
