import type { OtherFeatures } from '../features/play/other-features';
import { RoomControls } from '../features/room/RoomControls';
import type { LiveMatches } from '../match/live-matches';
import { CurrentRoom } from '../net/host/current-room';
import type { StoredCredentials } from '../net/host/stored-credentials';
import { onWake } from '../net/on-wake';
import { buildHash } from '../platform/build-hash';

/** Makes this page's `CurrentRoom`, and gives the component that shows it on a match's page. */
export function createRoomControls(matches: LiveMatches, stored: StoredCredentials): OtherFeatures['RoomControls'] {
  const current = new CurrentRoom(matches, stored, buildHash());
  onWake(() => current.room.peek()?.host.relay.check());
  return (props) => <RoomControls {...props} current={current} />;
}
