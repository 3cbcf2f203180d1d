import { t } from '@lingui/core/macro';
import { Download, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { canShare, shareOrDownload } from '../../platform/share';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { useServices } from '../services';
import { dotted } from '../words';
import { drawPicture, type PictureContent } from './draw-picture';
import { placeRowsText } from './place-rows';
import './picture.css';

async function pictureOf(canvas: HTMLCanvasElement, content: PictureContent): Promise<File> {
  await drawPicture(canvas, content);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The canvas gave no picture');
  return new File([blob], content.fileName, { type: blob.type });
}

/** Shows the picture first. That also has the file ready: phones allow sharing only straight after a tap. */
export function PictureDialog({
  content,
  onClose,
}: {
  readonly content: PictureContent;
  onClose(): void;
}): JSX.Element {
  const { toast } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File | 'failed' | null>(null);
  useEffect(() => {
    if (canvas.current) pictureOf(canvas.current, content).then(setFile, () => setFile('failed'));
  }, []);

  async function send(): Promise<void> {
    if (!(file instanceof File)) return;
    const delivery = await shareOrDownload(file);
    if (delivery === 'downloaded') toast(t`Picture saved to your downloads`);
    if (delivery !== 'cancelled') onClose();
  }

  const sharing = file instanceof File && canShare(file);
  return (
    <Dialog
      title={t`Share a picture`}
      onClose={onClose}
      actions={
        <Button kind="primary" Icon={sharing ? Share2 : Download} disabled={!(file instanceof File)} onClick={send}>
          {sharing ? t`Share picture` : t`Save picture`}
        </Button>
      }
    >
      {file === 'failed' && (
        <p role="alert">{t`This browser could not draw the picture. Take a screenshot instead.`}</p>
      )}
      <canvas
        ref={canvas}
        class="picture"
        role="img"
        aria-label={dotted(content.heading, content.headline, placeRowsText(content.placeRows))}
      />
    </Dialog>
  );
}
