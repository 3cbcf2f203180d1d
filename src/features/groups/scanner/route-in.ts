import * as v from 'valibot';
import { ok, refuse } from '../../../engine/result';
import { NIGHT_PAGE } from '../../../interchange/link/night';
import { findLink, type LinkResult } from '../../../interchange/link/packing';
import { CodeSchema, RoomIdSchema, readCode } from '../../../net/protocol/code';
import { isLoopback } from '../../../net/protocol/loopback';
import { href } from '../../../ui/navigation';
import { INVITATION_PAGE } from '../invitation/link';

/** The address of the app that made it, the room, and the relay if that is not the app's own. */
const ROOM_LINK = /(https?:\/\/([^\s/:#]{1,255})[^\s#]{0,500})?#\/join\/([\w-]*)(?:\/([\w%.~-]+))?/;

function roomRouteIn(text: string, app: string): LinkResult<string> {
  const code = readCode(text);
  if (v.is(CodeSchema, code)) return ok(href('join', code));
  const [link, address = app, hostname = '', typed = '', relay] = ROOM_LINK.exec(text) ?? [];
  if (!link) return refuse('no-link');
  const room = readCode(typed);
  if (!v.is(RoomIdSchema, room) && !v.is(CodeSchema, room)) return refuse('cut-off');
  if (relay) return ok(`${href('join', room)}/${relay}`);
  return ok(address === app || isLoopback(hostname) ? href('join', room) : href('join', room, address));
}

/**
 * The page of this app that some scanned or pasted text leads to: a night, an invitation or a room. It never leads out
 * of the app, whatever address the link begins with. `app` is this app's own address.
 */
export function routeIn(text: string, app: string): LinkResult<string> {
  const found = [findLink(NIGHT_PAGE, text), findLink(INVITATION_PAGE, text), roomRouteIn(text, app)];
  return (
    found.find((route) => route.ok) ??
    found.find((route) => !route.ok && route.reason !== 'no-link') ??
    refuse('no-link')
  );
}
