import { readLocal, writeLocal } from '../../platform/web-storage';
import { readJson } from '../protocol/relay';
import { type GuestSession, newSession, StoredSessionSchema } from './session';

const KEY = 'tableside.visit';

export function storedSession(): GuestSession | null {
  return readJson(StoredSessionSchema, readLocal(KEY));
}

/** Only one is stored, so a session in another room replaces it only once a seat is requested there. */
export function storeSession(session: GuestSession): void {
  if (session.token !== null || session.requestedSeat !== null || storedSession()?.room === session.room) {
    writeLocal(KEY, JSON.stringify(session));
  }
}

/** The stored session if this code or id names its room, or else a new one. */
export function sessionFor(relay: string, room: string): GuestSession {
  const last = storedSession();
  return last?.relay === relay && last.room.startsWith(room) ? last : newSession(relay, room);
}
