import { Smartphone, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMatches } from '../../match/context';
import type { LiveMatches } from '../../match/live-matches';
import { type Room, reopenRoom } from '../../net/host/hosting';
import { Button } from '../../ui/Button';
import { countOf } from '../../ui/old-globals';
import { listOf } from '../../ui/words';
import { awaitedIn, describeKnock, presenceOf } from './presence';
import { PARTINGS, spaced } from './wording';

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** One line of constant height, so that nothing moves under a thumb when a phone comes or goes. */
export function RoomBar({ room, onOpen }: { readonly room: Room; onOpen(): void }): JSX.Element {
  const { text, action } = noticeOf(room, useMatches());
  const Icon = room.host.online.value ? Smartphone : WifiOff;
  return (
    <section class={action ? 'room-bar room-bar-urgent' : 'room-bar'} aria-label="Room">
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

function noticeOf(room: Room, matches: LiveMatches): Notice {
  const { host, match } = room;
  const refusal = host.refusal.value;
  if (refusal === 'hosted-elsewhere') {
    return { text: PARTINGS[refusal].title, action: { label: 'Host here', run: () => reopenRoom(matches) } };
  }
  const [knock] = host.knocking.value;
  if (knock) return { text: describeKnock(room, knock), action: { label: 'Let in', run: () => host.letIn(knock) } };

  const { ruleSet } = match.loaded;
  const { name } = match.seating.value;
  // Beside real cards the table phone can do everything but cast another phone's vote.
  const needsPhones = ruleSet.dealer ?? ruleSet.referee.turnStatus(match.position.value.state).ballot;
  const awaited = needsPhones ? awaitedIn(room).filter((seat) => presenceOf(room, seat) !== 'here') : [];
  const absent = awaited.find((seat) => presenceOf(room, seat) === 'away');
  if (absent !== undefined) {
    return {
      text: `${name(absent)}’s phone is away`,
      action: { label: 'Play here', run: () => host.takeBack(absent) },
    };
  }
  if (!host.online.value) return { text: refusal ? PARTINGS[refusal].title : 'Room: connecting…' };

  const code = host.entered.value?.code;
  const waiting = awaited.length > 2 ? countOf(awaited.length, 'phone') : listOf(awaited.map(name));
  const lastStep = waiting ? `waiting for ${waiting}` : countOf(host.connected.value.length, 'phone');
  return { text: `Room${code ? ` ${spaced(code)}` : ''} · ${lastStep}` };
}
