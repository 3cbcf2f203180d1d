import { msg, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Host } from '../../net/host/host';
import type { RoomIdentity } from '../../net/protocol/relay';
import { appAddress, findRelay, invitationTo } from '../../net/relay-address';
import { useLoaded } from '../../ui/Lazy';
import { QrCode } from '../../ui/QrCode';
import { rich } from '../../ui/rich-text';
import { describeDisconnect, formatCode } from './wording';
import './invite.css';

interface InviteProps {
  readonly host: Host;
  /** What to do instead, where no other phone can follow the code. */
  readonly advice?: ComponentChildren;
}

/** The table phone's invitation, or why there is none yet. */
export function Invite({ host, advice }: InviteProps): JSX.Element {
  const identity = host.identity.value;
  const refusal = host.refusal.value && describeDisconnect(host.refusal.value);
  if (host.online.value && identity) {
    return <InviteCard identity={identity} relay={host.credentials.value.relay} advice={advice} />;
  }
  return (
    <p class="room-invite room-invite-waiting" role="status">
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

interface InviteCardProps extends Pick<InviteProps, 'advice'> {
  readonly identity: RoomIdentity;
  readonly relay: string;
}

/** The QR code and the short code, with a warning where other phones cannot follow them. */
export function InviteCard({ identity: { room, code }, relay, advice }: InviteCardProps): JSX.Element {
  const found = useLoaded(() => findRelay(relay), relay);
  if (!found) return <div class="room-invite room-invite-waiting" />;
  const { link, shortAddress, loopbackOnly } = invitationTo(
    room,
    found.ok ? found.value : { url: relay },
    appAddress(),
  );
  return (
    <>
      <div class="room-invite">
        <a href={link} target="_blank" rel="noreferrer">
          <QrCode text={link} label={t`QR code to join`} />
        </a>
        {code ? (
          <p>
            {rich(
              msg`Scan, or type <code>${{ code: formatCode(code) }}</code> under Join a room at <b>${{ address: shortAddress }}</b>`,
              { code: (text) => <span class="room-code display">{text}</span> },
            )}{' '}
            <span class="room-invite-note">{t`No install, no account`}</span>
          </p>
        ) : (
          <p>{t`Scan it to join. Another room has this one’s short code just now.`}</p>
        )}
      </div>
      {loopbackOnly && (
        <>
          <LoopbackWarning />
          {advice}
        </>
      )}
    </>
  );
}

export function LoopbackWarning(): JSX.Element {
  return (
    <p class="room-warning small" role="note">
      {rich(
        msg`Other phones cannot use this code: it points at this computer only. Start Tableside again with <code>${{ flag: '--lan' }}</code> to open it to your Wi-Fi.`,
        { code: (flag) => <code>{flag}</code> },
      )}
    </p>
  );
}
