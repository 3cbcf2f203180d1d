import { t } from '@lingui/core/macro';
import { Copy, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useServices } from '../../ui/services';
import { isLoopbackAddress } from './addresses';

interface LinkProps {
  readonly link: string;
}

/** Plain http has no clipboard, and a browser may refuse. The link is then shown, to be copied by hand. */
export function CopyButton({ link, kind }: LinkProps & { readonly kind: 'primary' | 'key' | 'outline' }): JSX.Element {
  const { toast } = useServices();
  const [byHand, setByHand] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast(t`Link copied`);
    } catch {
      setByHand(true);
    }
  }
  return (
    <>
      <Button kind={kind} Icon={Copy} onClick={copy}>
        {t`Copy the link`}
      </Button>
      {byHand && (
        <Dialog title={t`Copy the link`} onClose={() => setByHand(false)}>
          <p>{t`This browser did not let Tableside copy it. Tap the link to select it, then choose Copy.`}</p>
          <textarea
            class="text-field small"
            aria-label={t`The link`}
            dir="ltr"
            rows={5}
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

/** Share, where the phone has a share sheet, and Copy. `text` goes before the link in a chat. */
export function LinkActions({ link, text }: LinkProps & { readonly text: string }): JSX.Element {
  const { toast } = useServices();
  const sharing = 'share' in navigator;
  async function share(): Promise<void> {
    try {
      await navigator.share({ text, url: link });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!cancelled) toast(t`The link could not be shared. Copy it instead.`);
    }
  }
  return (
    <div class="row link-actions">
      <CopyButton link={link} kind={sharing ? 'key' : 'primary'} />
      {sharing && (
        <Button kind="primary" Icon={Share2} onClick={share}>
          {t`Share the link`}
        </Button>
      )}
    </div>
  );
}

export function LoopbackNote({ link }: LinkProps): JSX.Element | null {
  if (!isLoopbackAddress(link)) return null;
  return (
    <p class="small quiet" role="note">
      {t`This link opens on this computer only. Friends who have Tableside can still scan or paste it there, under Join a room.`}
    </p>
  );
}
