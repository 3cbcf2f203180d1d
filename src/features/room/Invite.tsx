import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Host } from '../../net/host/host';
import { appAddress, findRelay, invitationTo } from '../../net/relay-address';
import { useLoaded } from '../../ui/Lazy';
import { QrCode } from '../../ui/QrCode';
import { rich } from '../../ui/rich-text';
import { describeDisconnect, formatCode } from './wording';

/** The QR code and the short code, with a warning where other phones cannot follow them. */
export function Invite({ host }: { readonly host: Host }): JSX.Element {
  const { relay } = host.credentials.value;
  const online = host.online.value;
  const found = useLoaded(() => findRelay(relay), online);
  const identity = host.identity.value;
  const refusal = host.refusal.value && describeDisconnect(host.refusal.value);
  if (!online || !identity || !found) {
    return (
      <p class="room-invite quiet" role="status">
        {refusal ? (
          <span>
            <b>{refusal.title}</b>
            <br />
            {refusal.text}
          </span>
        ) : (
          t`Connecting to the relay…`
        )}
      </p>
    );
  }
  const { link, shortAddress, loopbackOnly } = invitationTo(
    identity.room,
    found.ok ? found.value : { url: relay },
    appAddress(),
  );
  return (
    <>
      <div class="room-invite">
        <a href={link} target="_blank" rel="noreferrer">
          <QrCode text={link} label={t`QR code to join`} />
        </a>
        {identity.code ? (
          <p>
            <span class="small quiet">
              {rich(msg`Scan it, or open <b>${{ address: shortAddress }}</b>, tap Join a room and type this code:`)}
            </span>{' '}
            <span class="room-code display">{formatCode(identity.code)}</span>
          </p>
        ) : (
          <p class="quiet">{t`Scan it to join. Another room has this one’s short code just now.`}</p>
        )}
      </div>
      {loopbackOnly && (
        <p class="room-warning small" role="note">
          {rich(
            msg`Other phones cannot use this code: it points at this computer only. Start Tableside again with <code>${{ flag: '--lan' }}</code> to open it to your Wi-Fi.`,
            { code: (flag) => <code>{flag}</code> },
          )}
        </p>
      )}
    </>
  );
}
