import { plural, t } from '@lingui/core/macro';
import { Smartphone, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Room } from '../../net/host/current-room';
import { Button } from '../../ui/Button';
import { dotted, listOf } from '../../ui/words';
import { awaitedSeatsIn, describeRequest, presenceOf } from './presence';
import { describeDisconnect, roomTitle } from './wording';

interface RoomBarProps {
  readonly room: Room;
  readonly onOpen: () => void;
  /** Takes the room back from another tab. */
  readonly onHostHere: () => void;
}

interface RoomStatus {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** Its height is constant, so that nothing moves under a thumb when a phone comes or goes. */
export function RoomBar({ room, onOpen, onHostHere }: RoomBarProps): JSX.Element {
  const { text, action } = statusOf(room, onHostHere);
  const Icon = room.host.online.value ? Smartphone : WifiOff;
  return (
    <section
      class={action ? 'room-bar room-bar-urgent' : 'room-bar'}
      aria-label={t`Room`}
      data-calm={(!action && room.host.online.value) || undefined}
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

function statusOf(room: Room, onHostHere: () => void): RoomStatus {
  const { host, match } = room;
  const refusal = host.refusal.value;
  if (refusal === 'hosted-elsewhere') {
    return { text: describeDisconnect(refusal).title, action: { label: t`Host here`, run: onHostHere } };
  }
  const [request] = host.seatRequests.value;
  if (request) {
    return { text: describeRequest(room, request), action: { label: t`Let in`, run: () => host.letIn(request) } };
  }

  const { ruleSet } = match.loaded;
  const { name } = match.seating.value;
  // With real cards the table phone can do everything but cast another phone's vote.
  const needsPhones = ruleSet.dealer ?? ruleSet.referee.turnStatus(match.position.value.state).ballot;
  const awaited = needsPhones ? awaitedSeatsIn(room).filter((seat) => presenceOf(room, seat) !== 'here') : [];
  const away = awaited.find((seat) => presenceOf(room, seat) === 'away');
  if (away !== undefined) {
    return {
      text: t`${{ player: name(away) }}’s phone is away`,
      action: { label: t`Play here`, run: () => host.takeBack(away) },
    };
  }
  if (!host.online.value) return { text: refusal ? describeDisconnect(refusal).title : t`Room: connecting…` };

  const code = host.identity.value?.code;
  const phones = phonesText(awaited.map(name), host.connectedSeats.value.length);
  return { text: dotted(code ? roomTitle(code) : t`Room`, phones) };
}

function phonesText(awaited: readonly string[], connected: number): string {
  if (awaited.length === 0) return plural({ phones: connected }, { one: '# phone', other: '# phones' });
  if (awaited.length <= 2) return t`waiting for ${{ players: listOf(awaited) }}`;
  return plural({ phones: awaited.length }, { one: 'waiting for # phone', other: 'waiting for # phones' });
}
