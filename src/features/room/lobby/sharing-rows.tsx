import { t } from '@lingui/core/macro';
import { QrCode, Send } from 'lucide-preact';
import type { JSX } from 'preact';
import { nightOf } from '../../../records/night';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';

/** What is possible where friends cannot join a room. */
export function SendNightRow(): JSX.Element {
  return (
    <ListRow
      Icon={Send}
      title={t`Send tonight as a link`}
      note={t`Play every game on this phone. Afterwards, a link gives your friends the results.`}
      href={href('groups', 'send', nightOf(Date.now()))}
    />
  );
}

export function ShareAppRow(): JSX.Element {
  return <ListRow Icon={QrCode} title={t`Share this app`} note={t`Its address as a QR code`} href="#/room/share" />;
}
