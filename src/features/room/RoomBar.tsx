import { plural, t } from '@lingui/core/macro';
import { Smartphone, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { RoomWithMatch } from '../../net/host/current-room';
import { Button } from '../../ui/Button';
import { useServices } from '../../ui/services';
import { dotted, listOf } from '../../ui/words';
import { awaitedSeatsIn, describeAway, describeRequest, presenceOf } from './presence';
import { describeDisconnect, roomTitle } from './wording';

interface RoomBarProps {
  readonly room: RoomWithMatch;
  readonly onOpen: () => void;
  /** Takes the room back from another tab. */
  readonly onHostHere: () => void;
}

interface RoomStatus {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
  /** Whether it needs someone's attention. */
  readonly urgent?: boolean;
}

export function RoomBar(props: RoomBarProps): JSX.Element {
  const { go } = useServices();
  const { room, onOpen } = props;
  return <Bar {...statusOf(props, () => go('#/room'))} online={room.host.online.value} onOpen={onOpen} />;
}

/** Above a match that the room is not in. The room moves only when it is asked to, as its guests would lose their seats. */
export function RoomElsewhereBar({ onOpen, onBringHere }: { onOpen(): void; onBringHere(): void }): JSX.Element {
  const action = { label: t`Bring it here`, run: onBringHere };
  return <Bar text={t`Your room is not in this match`} action={action} online onOpen={onOpen} />;
}

/** Its height is constant, so that nothing moves under a thumb when a phone comes or goes. */
function Bar({
  text,
  action,
  urgent,
  online,
  onOpen,
}: RoomStatus & { readonly online: boolean; onOpen(): void }): JSX.Element {
  const Icon = online ? Smartphone : WifiOff;
  return (
    <section
      class={urgent ? 'room-bar room-bar-urgent' : 'room-bar'}
      aria-label={t`Room`}
      data-calm={(!urgent && online) || undefined}
    >
      <button type="button" onClick={onOpen}>
        <Icon size={18} aria-hidden />
        <span aria-live="polite">{text}</span>
      </button>
      {action && (
        <Button kind="quiet" onClick={action.run}>
          {action.label}
        </Button>
      )}
    </section>
  );
}

function statusOf({ room, onOpen, onHostHere }: RoomBarProps, toLobby: () => void): RoomStatus {
  const { host, match } = room;
  const refusal = host.refusal.value;
  if (refusal === 'hosted-elsewhere') {
    return { text: describeDisconnect(refusal).title, action: { label: t`Host here`, run: onHostHere }, urgent: true };
  }
  const [request] = host.admissions.requests.value;
  if (request) {
    const letIn = (): void => {
      host.admissions.letIn(request);
      // A late arrival is given a seat in the dialog.
      if (
        request.name !== null &&
        !match.result.peek() &&
        !match.record.peek().sitters.some(({ player }) => player && player === request.player)
      )
        onOpen();
    };
    return { text: describeRequest(room, request), action: { label: t`Let in`, run: letIn }, urgent: true };
  }

  const { ruleSet } = match.loaded;
  const { name } = match.seating.value;
  // With real cards the table phone can do everything but cast another phone's vote.
  const needsPhones = ruleSet.dealer ?? ruleSet.referee.turnStatus(match.position.value.state).ballot;
  const awaited = needsPhones ? awaitedSeatsIn(room).filter((seat) => presenceOf(room, seat) !== 'here') : [];
  const away = awaited.filter((seat) => presenceOf(room, seat) === 'away');
  if (away.length > 0) {
    return {
      text: describeAway(away.map(name)),
      action: { label: t`Play here`, run: () => away.forEach(host.roster.takeBack, host.roster) },
      urgent: true,
    };
  }
  if (!host.online.value) return { text: refusal ? describeDisconnect(refusal).title : t`Room: connecting…` };

  const code = host.identity.value?.code;
  const phones = phonesText(awaited.map(name), host.connectedSeats.value.length);
  const text = dotted(code ? roomTitle(code) : t`Room`, phones);
  return match.result.value ? { text, action: { label: t`Next game`, run: toLobby } } : { text };
}

function phonesText(awaited: readonly string[], connected: number): string {
  if (awaited.length === 0) return plural({ phones: connected }, { one: '# phone', other: '# phones' });
  if (awaited.length <= 2) return t`waiting for ${{ players: listOf(awaited) }}`;
  return plural({ phones: awaited.length }, { one: 'waiting for # phone', other: 'waiting for # phones' });
}
