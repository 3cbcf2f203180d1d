import { ok, type Result } from '../engine/result';
import { readLocal, writeLocal } from '../platform/web-storage';
import { isLoopback } from './protocol/loopback';
import { INFO_PATH, PROTOCOL, RelayInfoSchema, readJson } from './protocol/relay';

const TIMEOUT_MS = 5000;
const TYPED_RELAY = 'tableside.relay';

export interface FoundRelay {
  readonly url: string;
  /** Where other phones reach it, if `url` works on this machine only. */
  readonly lanAddress?: string | undefined;
}

/** Why there is no relay to use. `hostname` includes any port. */
export type RelayFailure =
  | { readonly reason: 'bad-address' }
  | { readonly reason: 'http-from-https' | 'unreachable' | 'no-relay' | 'other-version'; readonly hostname: string };

/** The folder that the app was loaded from, which is also where its own server has the relay. */
export function appAddress(): string {
  return new URL('.', location.href).href;
}

/** The relay that this phone tries first: one whose address was typed on it, or else the app's own server. */
export function usualRelay(): string {
  return readLocal(TYPED_RELAY) ?? appAddress();
}

export function rememberRelay(url: string): void {
  writeLocal(TYPED_RELAY, url === appAddress() ? null : url);
}

/** The full URL for an address as someone typed it. */
export function readRelayAddress(typed: string, app: string): Result<string, RelayFailure> {
  const text = typed.trim();
  const { protocol } = new URL(app);
  const onLan = /^(localhost|[\d.]+|[^/:]+\.local)(:|\/|$)/i.test(text);
  const withScheme = text.includes('://') ? text : `${onLan ? 'http:' : protocol}//${text}`;
  const url = urlOf(withScheme);
  if (!url || !/^https?:$/.test(url.protocol)) return { ok: false, reason: 'bad-address' };
  if (protocol === 'https:' && url.protocol === 'http:' && !isLoopback(url.hostname)) {
    return { ok: false, reason: 'http-from-https', hostname: url.host };
  }
  return ok(url.origin + url.pathname.replace(/\/?$/, '/'));
}

function urlOf(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

export async function findRelay(url: string): Promise<Result<FoundRelay, RelayFailure>> {
  const text = await fetch(new URL(INFO_PATH, url), { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.text())
    .catch(() => null);
  const hostname = new URL(url).host;
  if (text === null) return { ok: false, reason: 'unreachable', hostname };
  const info = readJson(RelayInfoSchema, text);
  if (!info) return { ok: false, reason: 'no-relay', hostname };
  if (info.protocol !== PROTOCOL) return { ok: false, reason: 'other-version', hostname };
  return ok({ url, lanAddress: info.lanAddress });
}

export interface Invitation {
  /** For the QR code. */
  readonly link: string;
  /** Where to type the short code. */
  readonly shortAddress: string;
  /** Whether only this machine can follow the link. */
  readonly loopbackOnly: boolean;
}

/** Guests get the same copy of the app as the host, unless only the host's machine can reach that copy. */
export function invitationTo(room: string, { url, lanAddress }: FoundRelay, app: string): Invitation {
  const relay = new URL(lanAddress ?? url);
  const elsewhere = url !== app && !isLoopback(new URL(app).hostname);
  return {
    link: elsewhere ? `${app}#/join/${room}/${encodeURIComponent(relay.href)}` : `${relay.href}#/join/${room}`,
    shortAddress: (relay.host + relay.pathname).replace(/\/$/, ''),
    loopbackOnly: isLoopback(relay.hostname),
  };
}
