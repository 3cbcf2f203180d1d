import { appAddress } from '../../net/relay-address';
import { href } from '../../ui/navigation';

export function joinRoute(room: string, relay: string): string {
  return relay === appAddress() ? href('join', room) : href('join', room, relay);
}
