import { t } from '@lingui/core/macro';
import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { isLoopback } from '../../../net/protocol/loopback';
import { appAddress, findRelay } from '../../../net/relay-address';
import { Button } from '../../../ui/Button';
import { useLoaded } from '../../../ui/Lazy';
import { QrCode } from '../../../ui/QrCode';
import { Screen } from '../../../ui/Screen';
import { LoopbackWarning } from '../Invite';

const isOnLoopback = (address: string): boolean => isLoopback(new URL(address).hostname);

/** Where other phones reach this copy of the app. On the server's own machine, only the server knows. */
async function addressForOthers(): Promise<string> {
  const app = appAddress();
  const found = isOnLoopback(app) ? await findRelay(app) : null;
  return (found?.ok && found.value.lanAddress) || app;
}

export function SharePage(): JSX.Element {
  const url = useLoaded(addressForOthers);
  const share = url && 'share' in navigator && (
    // Closing the share sheet rejects.
    <Button Icon={Share2} onClick={() => navigator.share({ url }).catch(() => undefined)}>
      {t`Send the address`}
    </Button>
  );
  return (
    <Screen title={t`Share this app`} back="#/" actions={share}>
      {url && (
        <>
          <div class="room-share">
            <QrCode text={url} label={t`QR code of this app’s address`} />
            <p class="display">{url}</p>
            <p class="quiet">{t`Friends scan this to get Tableside. It needs no account, and shares none of your history.`}</p>
          </div>
          {isOnLoopback(url) && <LoopbackWarning />}
        </>
      )}
    </Screen>
  );
}
