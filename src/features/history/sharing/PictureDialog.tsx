import { Download, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { canShare, shareOrDownload } from '../../../platform/share';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { toast } from '../../../ui/old-globals';
import { drawPoster, type Poster } from './poster';
import './picture.css';

async function pictureOf(canvas: HTMLCanvasElement, poster: Poster): Promise<File> {
  await drawPoster(canvas, poster);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The canvas gave no picture');
  return new File([blob], poster.fileName, { type: blob.type });
}

/** Shows the picture first. That also has the file ready: phones allow sharing only straight after a tap. */
export function PictureDialog({ poster, onClose }: { readonly poster: Poster; onClose(): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File | 'failed' | null>(null);
  useEffect(() => {
    if (canvas.current) pictureOf(canvas.current, poster).then(setFile, () => setFile('failed'));
  }, []);

  async function send(): Promise<void> {
    if (!(file instanceof File)) return;
    const delivery = await shareOrDownload(file);
    if (delivery === 'downloaded') toast('Picture saved to your downloads');
    if (delivery !== 'cancelled') onClose();
  }

  const sharing = file instanceof File && canShare(file);
  const lines = poster.finishers.map(({ person, figure }) => `${person.name} ${figure}`);
  return (
    <Dialog
      title="Share a picture"
      onClose={onClose}
      actions={
        <Button kind="primary" Icon={sharing ? Share2 : Download} disabled={!(file instanceof File)} onClick={send}>
          {sharing ? 'Share picture' : 'Save picture'}
        </Button>
      }
    >
      {file === 'failed' && <p role="alert">This browser would not draw the picture. A screenshot will do instead.</p>}
      <canvas
        ref={canvas}
        class="picture"
        role="img"
        aria-label={[poster.heading, poster.headline, ...lines].join('. ')}
      />
    </Dialog>
  );
}
