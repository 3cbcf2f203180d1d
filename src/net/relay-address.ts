import { ok, type Problem, problem, type Result } from '../engine/result';
import { isLoopback } from './protocol/loopback';
import { INFO_PATH, RelayInfoSchema, PROTOCOL, readJson } from './protocol/relay';

const PATIENCE = 5000;

export interface FoundRelay {
  readonly url: string;
  /** Where other phones reach it, if `url` works on this machine only. */
  readonly lanAddress?: string | undefined;
}

/** The folder that the app was loaded from, which is also where its own server has the relay. */
export function appAddress(): string {
  return new URL('.', location.href).href;
}

/** An address as someone typed it, made whole. */
export function readRelayAddress(typed: string, app: string): Result<string, Problem> {
  const text = typed.trim();
  const { protocol } = new URL(app);
  const nearby = /^(localhost|[\d.]+|[^/:]+\.local)(:|\/|$)/i.test(text);
  const whole = text.includes('://') ? text : `${nearby ? 'http:' : protocol}//${text}`;
  const url = urlOf(whole);
  if (!url || !/^https?:$/.test(url.protocol)) return problem('bad-address', 'That is not a web address.');
  if (protocol === 'https:' && url.protocol === 'http:' && !isLoopback(url.hostname)) {
    return problem(
      'mixed',
      `An https app cannot reach an http relay. Open ${url.host} itself instead. That address keeps a history of its own, so take a backup across.`,
    );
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

export async function findRelay(url: string): Promise<Result<FoundRelay, Problem>> {
  const text = await fetch(new URL(INFO_PATH, url), { signal: AbortSignal.timeout(PATIENCE) })
    .then((response) => response.text())
    .catch(() => null);
  const { host } = new URL(url);
  if (text === null) return problem('unreachable', `Rooms need a connection to a relay, and ${host} does not answer.`);
  const info = readJson(RelayInfoSchema, text);
  if (!info) return problem('none', `Rooms need a relay, a small Tableside server, and ${host} has none.`);
  if (info.protocol !== PROTOCOL) return problem('version', `The relay at ${host} is another version of Tableside.`);
  return ok({ url, lanAddress: info.lanAddress });
}

export interface Invitation {
  /** For the QR code. */
  readonly link: string;
  /** Where to type the short code. */
  readonly site: string;
  /** Whether only this machine can follow the link. */
  readonly local: boolean;
}

/** Guests get the same copy of the app as the host, unless only the host's machine can reach that copy. */
export function invitationTo(room: string, { url, lanAddress }: FoundRelay, app: string): Invitation {
  const relay = new URL(lanAddress ?? url);
  const elsewhere = url !== app && !isLoopback(new URL(app).hostname);
  return {
    link: elsewhere ? `${app}#/join/${room}/${encodeURIComponent(relay.href)}` : `${relay.href}#/join/${room}`,
    site: (relay.host + relay.pathname).replace(/\/$/, ''),
    local: isLoopback(relay.hostname),
  };
}
