import type { JSX } from 'preact';
import type { Host } from '../../net/host/host';
import { appAddress, findRelay, invitationTo } from '../../net/relay-address';
import { useLoaded } from '../../ui/Lazy';
import { QrCode } from './QrCode';
import { PARTINGS, spaced } from './wording';

/** The QR code and the short code, with a warning where other phones cannot follow them. */
export function Invite({ host }: { readonly host: Host }): JSX.Element {
  const { relay } = host.papers.value;
  const online = host.online.value;
  const found = useLoaded(() => findRelay(relay), online);
  const entered = host.entered.value;
  const refusal = host.refusal.value;
  if (!online || !entered || !found) {
    return (
      <p class="room-invite quiet" role="status">
        {refusal ? `${PARTINGS[refusal].title}. ${PARTINGS[refusal].text}` : 'Connecting to the relay…'}
      </p>
    );
  }
  const { link, site, local } = invitationTo(entered.room, found.ok ? found.value : { url: relay }, appAddress());
  return (
    <>
      <div class="room-invite">
        <a href={link} target="_blank" rel="noreferrer">
          <QrCode text={link} label="QR code to join" />
        </a>
        {entered.code ? (
          <p>
            <span class="small quiet">
              Scan it, or open <b>{site}</b>, tap Join a room and type
            </span>{' '}
            <span class="room-code display">{spaced(entered.code)}</span>
          </p>
        ) : (
          <p class="quiet">Scan it to join. Another room has this one’s short code just now.</p>
        )}
      </div>
      {local && (
        <p class="room-warning small" role="note">
          Other phones cannot use this code: it points at this computer only. Start Tableside again with{' '}
          <code>--lan</code> to open it to your Wi-Fi.
        </p>
      )}
    </>
  );
}
