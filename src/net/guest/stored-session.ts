import * as v from 'valibot';
import { VISIT_KEY } from '../../platform/rooms';
import { readLocal, writeLocal } from '../../platform/web-storage';
import { LIMITS } from '../protocol/limits';
import { readJson, SecretSchema } from '../protocol/relay';
import { type GuestSession, isInRoom, newSession, StoredSessionSchema } from './session';

const TOKENS_KEY = 'tableside.past-tokens';

export function storedSession(): GuestSession | null {
  return readJson(StoredSessionSchema, readLocal(VISIT_KEY));
}

/** Only one is stored, so a session in another room replaces it only once this phone has asked to join that one. */
export function storeSession(session: GuestSession): void {
  if (isInRoom(session)) writeLocal(VISIT_KEY, JSON.stringify(session));
  else if (storedSession()?.room === session.room) forgetSession();
  if (session.token !== null) rememberToken(session.token);
}

export function forgetSession(): void {
  writeLocal(VISIT_KEY, null);
}

/** The stored session if this code or id names its room, or else a new one. */
export function sessionFor(relay: string, room: string): GuestSession {
  const last = storedSession();
  return last?.relay === relay && last.room.startsWith(room) ? last : newSession(relay, room);
}

/** The tokens that hosts have given this phone, the latest first. A host knows it again by one of them. */
export function pastTokens(): string[] {
  return readJson(v.array(SecretSchema), readLocal(TOKENS_KEY)) ?? [];
}

function rememberToken(token: string): void {
  writeLocal(TOKENS_KEY, JSON.stringify([...new Set([token, ...pastTokens()])].slice(0, LIMITS.proofsInHello)));
}
