import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type DisconnectReason, Guest } from '../../net/guest/guest';
import { sessionFor, storeSession } from '../../net/guest/stored-session';
import { onWake } from '../../net/on-wake';
import { buildHash } from '../../platform/build-hash';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { GuestMatch } from './GuestMatch';
import { SeatChoice } from './SeatChoice';
import { describeDisconnect, describeOutage, roomTitle } from './wording';

/** Connects to a room as a guest, and shows the choice of seats, the match, or why the connection ended. */
export function GuestRoom({ room, relay }: { readonly room: string; readonly relay: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const guest = useMemo(() => new Guest(sessionFor(relay, room), buildHash()), [tries]);
  useLayoutEffect(() => {
    const stops = [guest.session.subscribe(storeSession), onWake(() => guest.wake()), keepAwake(), () => guest.stop()];
    return () => {
      for (const stop of stops) stop();
    };
  }, [guest]);

  const title = roomTitle(room);
  const received = guest.received.value;
  const reason = guest.disconnectReason.value;
  // A result stays up after the room has closed, so that it can still be kept.
  if (received?.type === 'view' && (!reason || (reason === 'closed' && received.ending))) {
    return <GuestMatch guest={guest} view={received} />;
  }
  if (reason) return <Disconnected title={title} reason={reason} onRetry={() => setTries(tries + 1)} />;
  const status = guest.status.value;
  if (received?.type === 'lobby' && status === 'live')
    return <SeatChoice title={title} guest={guest} lobby={received} />;
  return (
    <Screen title={title} back="#/">
      <div class="room-notice" role="status">
        <h2>{t`Looking for the table phone…`}</h2>
        {status !== 'live' && <p class="quiet room-delayed">{describeOutage(status)}</p>}
      </div>
    </Screen>
  );
}

interface DisconnectedProps {
  readonly title: string;
  readonly reason: DisconnectReason;
  onRetry(): void;
}

function Disconnected({ title, reason, onRetry }: DisconnectedProps): JSX.Element {
  const { replace } = useServices();
  const explanation = describeDisconnect(reason);
  return (
    <Screen
      title={title}
      back="#/"
      actions={
        <div class="row">
          <Button kind="outline" onClick={() => replace('#/')}>
            {t`Home`}
          </Button>
          {reason === 'wrong-code' || reason === 'closed' ? (
            <Button kind="primary" onClick={() => replace('#/join')}>
              {t`Type a code`}
            </Button>
          ) : (
            <Button kind="primary" onClick={onRetry}>
              {t`Try again`}
            </Button>
          )}
        </div>
      }
    >
      <div class="room-notice" role="alert">
        <h2>{explanation.title}</h2>
        <p class="quiet">{explanation.text}</p>
      </div>
    </Screen>
  );
}
