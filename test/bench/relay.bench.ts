import { execFileSync } from 'node:child_process';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import { io } from 'socket.io-client';
import { createServer } from 'vite';
import { range, sum } from '../../src/engine/lists';
import { randomId } from '../../src/engine/random';
import { PROTOCOL, SOCKET_PATH } from '../../src/net/protocol/relay';
import { launchRedis, launchTableside, ROOT } from '../server/processes';
import { percentile, report } from './measure';

const ROOMS = Math.min(500, Number(process.env.BENCH_ROOMS ?? 500));
const SECONDS = Math.min(60, Number(process.env.BENCH_SECONDS ?? 30));
const GUESTS = 5;
const VIEWS = ROOMS * SECONDS * GUESTS;
/** A guest waits this long for an answer before it asks again. */
const LATE = 2000;
/** What is still missing once no view has come for this long is lost. */
const STILLNESS = 10_000;
const TOKEN = randomId();

/** The app's own match, host and guest. Their messages and catalogues need Vite's plugins, so Vite loads them. */
async function loadApp() {
  const server = { middlewareMode: true, ws: false, watch: null };
  const vite = await createServer({
    configFile: `${ROOT}vite.config.ts`,
    root: `${ROOT}src`,
    server,
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const load = (path) => vite.ssrLoadModule(ROOT + path);
    await load('test/english.ts');
    const phones = await load('test/net/phones.ts');
    const { viewFor } = await load('src/net/host/views.ts');
    const phone = await phones.tablePhone();
    const digital = await phones.startOn(phone, 'scruples', { seats: GUESTS + 1, digital: true });
    const { adaptMatch } = await load('src/net/host/match-adapter.ts');
    const view = viewFor(adaptMatch(phone.matches, digital), { token: TOKEN, seat: 0 });
    return { ...phones, phone, view, match: await phones.startOn(phone, 'scruples') };
  } finally {
    await vite.close();
  }
}

/** Each room claims an address of its own, as it would have behind a proxy. */
function connect(url, ticket, room) {
  const socket = io(url, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { protocol: PROTOCOL, ...ticket },
    extraHeaders: { 'X-Forwarded-For': `room-${room}` },
  });
  return new Promise((resolve, reject) => {
    socket.once('entered', (entered) => resolve({ socket, ...entered }));
    socket.once('refused', reject).once('connect_error', reject);
  });
}

/**
 * Bare sockets with the traffic of a real room, so that one process can stand in for 3,000 phones: a move brings
 * every guest a real view and the mover an answer, and every guest sends `hello` every ten seconds.
 *
 * A move from the host's own relay can overtake one that is crossing Redis. So, like a real host, this one numbers
 * its steps as they arrive, and a view names both its step and the move that it shows.
 */
async function busyRoom(urls, number, view, tally) {
  const host = await connect(urls[number % urls.length], { role: 'host', secret: randomId() }, number);
  const guests = await Promise.all(
    range(GUESTS).map((at) =>
      connect(urls[(number + at + 1) % urls.length], { role: 'guest', room: host.room }, number),
    ),
  );
  const movedAt = [];
  const played = [];

  host.socket.on('from-guest', (address, text) => {
    const { attempt } = JSON.parse(text);
    if (attempt) {
      if (played.some((move) => move > attempt.step)) tally.overtaken++;
      played.push(attempt.step);
    }
    // The view that answers a `hello` names no move, so that it cannot stand in for a lost one.
    const received = `{"step":${played.length - 1},"move":${attempt?.step ?? null},${view}`;
    const reply = attempt ? { type: 'answer', id: attempt.id, refusal: null } : { type: 'time', sentAt: 0, now: 0 };
    for (const to of attempt ? guests.map(({ socket }) => socket.id) : [address]) {
      host.socket.emit('to-guest', to, received);
    }
    host.socket.emit('to-guest', address, JSON.stringify(reply));
  });
  for (const { socket } of guests) {
    let latest = -1;
    socket.on('from-host', (text) => {
      const [, step, move] = /^\{"step":(\d+),"move":(\d+)/.exec(text)?.map(Number) ?? [];
      if (step === undefined) return;
      if (step <= latest) tally.disordered++;
      latest = Math.max(latest, step);
      tally.latencies.push(performance.now() - movedAt[move]);
    });
  }

  return {
    async play() {
      const start = performance.now() + (1000 * number) / ROOMS;
      for (const step of range(SECONDS)) {
        await pause(start + 1000 * step - performance.now());
        const attempt = { id: TOKEN, match: 'm', step, action: { kind: 'move', moves: [{ seat: 0, move: {} }] } };
        movedAt[step] = performance.now();
        guests[step % GUESTS].socket.emit('to-host', JSON.stringify({ type: 'attempt', token: TOKEN, attempt }));
        const hello = { type: 'hello', app: 'bench', sentAt: 0, token: TOKEN, requestedSeat: null };
        guests[(step + number) % 10]?.socket.emit('to-host', JSON.stringify(hello));
      }
    },
    close: () => [host, ...guests].map(({ socket }) => socket.close()),
  };
}

/** The app's own host and guest. The guest wakes with a dead socket that looks open, which is the slowest way back. */
async function returnTimes(urls, { phone, match, openRoom, guestOf, letIn, tap, settled, until }) {
  const host = await openRoom(phone, match, urls[0]);
  const guest = await letIn(host, guestOf(urls.at(-1), host), 0);
  const times = [];
  for (const turn of range(Math.ceil(SECONDS / 3))) {
    await until(() => guest.status.value === 'live');
    guest.relay.socket.io.engine.transport.ws.onmessage = null;
    tap(match, { type: 'turn-handed', seat: (turn + 1) % 4 });
    await pause(1000);
    const start = performance.now();
    guest.wake();
    await settled(host, [guest]);
    times.push(performance.now() - start);
  }
  guest.stop();
  host.stop();
  return times;
}

async function lastViews(latencies) {
  let [seen, since] = [latencies.length, performance.now()];
  while (seen < VIEWS && performance.now() - since < STILLNESS) {
    await pause(100);
    if (latencies.length > seen) [seen, since] = [latencies.length, performance.now()];
  }
}

const megabytesOf = ({ pid }) => (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;

for (const [name, count] of Object.entries({ 'One relay': 1, 'Two relays with Redis': 2 })) {
  test(name, async () => {
    const redis = count > 1 ? [await launchRedis()] : [];
    const env = { TRUST_PROXY: '1', REDIS_URL: redis[0]?.url ?? '' };
    const relays = await Promise.all(range(count).map(() => launchTableside({ env })));
    const rooms = [];
    try {
      const urls = relays.map(({ url }) => url);
      const app = await loadApp();
      const view = JSON.stringify({ ...app.view, step: undefined }).slice(1);
      const latencies = [];
      const tally = { latencies, disordered: 0, overtaken: 0 };
      for (const number of range(ROOMS)) rooms.push(await busyRoom(urls, number, view, tally));

      const lag = monitorEventLoopDelay({ resolution: 1 });
      lag.enable();
      const [returns] = await Promise.all([returnTimes(urls, app), ...rooms.map((room) => room.play())]);
      lag.disable();
      await lastViews(latencies);

      const load = `${name}, ${ROOMS} rooms of ${GUESTS + 1}`;
      report(`${load}: views lost`, VIEWS - latencies.length, '', { atMost: 0 });
      report(`${load}: views out of order`, tally.disordered, '', { atMost: 0 });
      report(`${load}: views later than ${LATE / 1000} s`, latencies.filter((time) => time > LATE).length);
      report(`${load}: moves overtaken by another guest's`, tally.overtaken);
      report(`${load}: move to view, 95th percentile`, percentile(latencies, 0.95), 'ms', { atMost: 50 });
      report(
        `${load}: the same, in the second half alone`,
        percentile(latencies.slice(latencies.length / 2), 0.95),
        'ms',
      );
      report(`${load}: memory`, sum([...relays, ...redis].map(megabytesOf)), 'MB', { atMost: 500 });
      report(`${load}: slowest returning phone`, Math.max(...returns), 'ms', { atMost: 2000 });
      report(`${load}: lag of the stand-in phones, 95th percentile`, lag.percentile(95) / 1e6, 'ms');
      report(`${load}: size of a view`, view.length / 1000, 'kB');
    } finally {
      for (const room of rooms) room.close();
      for (const program of [...relays, ...redis]) await program.stop();
    }
  });
}
