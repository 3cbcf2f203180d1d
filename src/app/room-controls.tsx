import { effect } from '@preact/signals';
import type { OtherFeatures } from '../features/play/other-features';
import { JoinPage } from '../features/room/JoinPage';
import { joinRoute } from '../features/room/join-route';
import { RoomPage } from '../features/room/lobby/RoomPage';
import { noticeRequests, noticeVisit } from '../features/room/notices';
import { RoomControls } from '../features/room/RoomControls';
import type { LiveMatches } from '../match/live-matches';
import { CurrentVisit } from '../net/guest/current-visit';
import { CurrentRoom } from '../net/host/current-room';
import type { StoredCredentials } from '../net/host/stored-credentials';
import { onWake } from '../net/on-wake';
import { buildHash } from '../platform/build-hash';
import type { Services } from '../ui/services';
import type { Page } from './routes';

export interface Rooms {
  readonly RoomControls: OtherFeatures['RoomControls'];
  readonly RoomPage: Page;
  readonly JoinPage: Page;
}

/** Carries on with the room that this phone hosts or visits, behind every page, and gives the screens that show it. */
export function createRooms(services: Services, matches: LiveMatches, stored: StoredCredentials): Rooms {
  const { route, rooms } = services;
  const current = new CurrentRoom(matches, stored, buildHash(), { wholeNight: true });
  const visit = new CurrentVisit(matches.store, buildHash());

  function resumeHosting(): void {
    // The host's own QR code opens a second tab, which must not take the room from the first.
    if (route.peek()[0] === 'join') return;
    const elsewhere = current.room.peek()?.host.refusal.peek() === 'hosted-elsewhere';
    // If the match's code cannot be loaded, the next page tries again.
    (elsewhere && !document.hidden ? current.reopen() : current.resume()).catch(() => undefined);
  }

  route.subscribe(([page]) => {
    if (page !== 'match') current.onMatchLeft();
    resumeHosting();
  });
  visit.resume();
  onWake(() => {
    current.room.peek()?.host.relay.check();
    resumeHosting();
    visit.guest.peek()?.wake();
  });
  effect(() => {
    const guest = visit.guest.value;
    const session = guest && !guest.hostGone.value && !guest.disconnectReason.value ? guest.session.value : null;
    rooms.hosting.value = current.room.value !== null;
    rooms.visiting.value = session?.token ? joinRoute(session.room, session.relay) : null;
  });
  noticeRequests(services, current);
  noticeVisit(services, visit);

  return {
    RoomControls: (props) => <RoomControls {...props} current={current} />,
    RoomPage: ({ path }) => <RoomPage path={path} current={current} />,
    JoinPage: ({ path }) => <JoinPage path={path} visit={visit} />,
  };
}
