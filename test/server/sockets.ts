import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { randomId } from '../../src/engine/random';
import { PROTOCOL, SOCKET_PATH } from '../../src/net/protocol/relay';
import { startServer } from '../../src/server/server';

export const HELLO = JSON.stringify({ type: 'hello', app: 'test-build', sentAt: 1, token: null, requestedSeat: null });
export const TIME = JSON.stringify({ type: 'time', sentAt: 1, now: 2 });

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real server on loopback, around a one-line app, for the length of a test. */
export async function serve(options = {}, page = '<title>App</title>') {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'index.html'), page);
  const server = await startServer({ folder, host: '127.0.0.1', port: 0, proxies: 0, ...options });
  onTestFinished(() => server.close());
  return { ...server, folder, url: server.local.replace('localhost', '127.0.0.1') };
}

/** A bare socket that notes all it hears. */
export function connect(url, ticket, options = {}) {
  const socket = io(url, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    auth: { protocol: PROTOCOL, ...ticket },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.onAny((...event) => heard.push(event));
  const next = (event) => new Promise((resolve) => socket.once(event, (...parts) => resolve(parts)));
  const outcome = Promise.race([next('entered'), next('refused')]).then(([first]) => first);
  return { socket, heard, next, outcome, refusal: next('refused').then(([reason]) => reason) };
}

export const forwardedFor = (address) => ({ extraHeaders: { 'X-Forwarded-For': address } });

export async function connectHost(url, secret = randomId(), options = {}) {
  const phone = connect(url, { role: 'host', secret }, options);
  return { ...phone, ...(await phone.outcome), secret };
}

export async function connectGuest(url, room, options = {}) {
  const phone = connect(url, { role: 'guest', room }, options);
  return { ...phone, ...(await phone.outcome), connection: phone.socket.id };
}

/** Resolves with what the guest hears when the host answers its hello. */
export async function exchange(host, guest) {
  const hello = host.next('from-guest');
  guest.socket.emit('to-host', HELLO);
  const [connection] = await hello;
  const reply = guest.next('from-host');
  host.socket.emit('to-guest', connection, TIME);
  return (await reply)[0];
}
