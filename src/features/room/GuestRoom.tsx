import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { CurrentVisit } from '../../net/guest/current-visit';
import type { Guest } from '../../net/guest/guest';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { GuestLobby } from './GuestLobby';
import { GuestMatch } from './GuestMatch';
import { KeepAll, RoomResults } from './RoomResults';
import { WhoAreYou } from './WhoAreYou';
import { describeDisconnect, describeOutage, roomTitle } from './wording';

interface GuestRoomProps {
  readonly visit: CurrentVisit;
  readonly room: string;
  readonly relay: string;
}

/** A room as a guest sees it: the question who they are, the time between matches, a match, or why it has ended. */
export function GuestRoom({ visit, room, relay }: GuestRoomProps): JSX.Element | null {
  useLayoutEffect(() => {
    visit.join(relay, room);
    return () => visit.onPageLeft();
  }, []);
  useEffect(keepAwake, []);
  const guest = visit.guest.value;
  if (!guest?.session.value.room.startsWith(room)) return null;

  const title = roomTitle(room);
  const received = guest.received.value;
  const reason = guest.disconnectReason.value;
  const status = guest.status.value;
  // A result stays up after the room has closed.
  if (reason && !(reason === 'closed' && received?.type === 'view' && received.ending)) {
    const onRetry = reason === 'wrong-code' || reason === 'closed' ? undefined : () => visit.rejoin(relay, room);
    return <Ended heading={title} guest={guest} {...describeDisconnect(reason)} onRetry={onRetry} />;
  }
  if (guest.hostGone.value && !reason) {
    return (
      <Ended
        heading={title}
        guest={guest}
        title={t`The room seems to be closed`}
        text={t`The table phone has not answered for minutes. If it is only asleep, you will be back in as soon as it wakes.`}
      />
    );
  }
  if (received?.type === 'view') return <GuestMatch guest={guest} view={received} />;
  if (guest.room.value) return <GuestLobby guest={guest} room={guest.room.value} />;
  if (received && status === 'live') return <WhoAreYou title={title} guest={guest} lobby={received} />;
  return (
    <Screen title={title} back="#/">
      <div class="room-notice" role="status">
        <h2>{t`Looking for the table phone…`}</h2>
        {status !== 'live' && <p class="quiet room-delayed">{describeOutage(status)}</p>}
      </div>
    </Screen>
  );
}

interface EndedProps {
  readonly heading: string;
  readonly guest: Guest;
  readonly title: string;
  readonly text: string;
  readonly onRetry?: (() => void) | undefined;
}

/** Results that reached this phone can still be kept. */
function Ended({ heading, guest, title, text, onRetry }: EndedProps): JSX.Element {
  const { replace } = useServices();
  return (
    <Screen
      title={heading}
      back="#/"
      actions={
        <div class="row">
          <Button kind="outline" onClick={() => replace('#/')}>
            {t`Home`}
          </Button>
          {onRetry ? (
            <Button kind="primary" onClick={onRetry}>{t`Try again`}</Button>
          ) : (
            <KeepAll
              guest={guest}
              otherwise={<Button kind="primary" onClick={() => replace('#/join')}>{t`Type a code`}</Button>}
            />
          )}
        </div>
      }
    >
      <div class="room-notice" role="alert">
        <h2>{title}</h2>
        <p class="quiet">{text}</p>
      </div>
      <RoomResults guest={guest} />
    </Screen>
  );
}
