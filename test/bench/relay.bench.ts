import { readFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import { createServer } from 'vite';
import { range, sum } from '../../src/engine/lists';
import { launch, launchRedis, launchTableside, ROOT } from '../server/processes';
import { busyRooms, GUESTS, TOKEN } from './busy-rooms';
import { median, percentile, report } from './measure';

const ROOMS = Math.min(500, Number(process.env.BENCH_ROOMS ?? 500));
const SECONDS = Math.min(60, Number(process.env.BENCH_SECONDS ?? 30));
const SHORT_RUN = Math.ceil(SECONDS / 3);
/** A guest waits this long for an answer before it asks again. */
const LATE = 2000;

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
    const viewText = JSON.stringify({ ...view, step: undefined }).slice(1);
    return { ...phones, phone, viewText, match: await phones.startOn(phone, 'scruples') };
  } finally {
    await vite.close();
  }
}

/** The app's own host and guest. The guest wakes with a dead socket that looks open, which is the slowest way back. */
async function returnTimes(urls, { phone, match, openRoom, guestOf, letIn, tap, settled, until }) {
  const host = await openRoom(phone, match, urls[0]);
  const guest = await letIn(host, guestOf(urls.at(-1), host), 0);
  const times = [];
  for (const turn of range(SHORT_RUN)) {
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

// Both read Linux's own accounts of a process, which count time in hundredths of a second.
const procFile = ({ pid }, name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const megabytesOf = (program) => (/VmRSS:\s*(\d+)/.exec(procFile(program, 'status'))[1] * 1024) / 1e6;
const cpuMillisecondsOf = (program) => 10 * sum(procFile(program, 'stat').split(' ').slice(13, 15).map(Number));

async function ourRelays(count) {
  const redis = count > 1 ? [await launchRedis()] : [];
  const env = { TRUST_PROXY: '1', REDIS_URL: redis[0]?.url ?? '' };
  const relays = await Promise.all(range(count).map(() => launchTableside({ env })));
  return { urls: relays.map(({ url }) => url), programs: [...relays, ...redis] };
}

async function bareRelay() {
  const program = await launch(process.execPath, [`${import.meta.dirname}/bare-relay.js`], /Port (\d+)\./);
  return { urls: [`http://127.0.0.1:${program.found[1]}/`], programs: [program] };
}

/** Plays from a cold start, and stops the relays. `cpu` is their microseconds for each view that was delivered. */
async function underLoad({ urls, programs }, { viewText }, { rooms: count, seconds, meanwhile }) {
  let rooms = null;
  try {
    rooms = await busyRooms(urls, count, viewText);
    const cpuTime = () => sum(programs.map(cpuMillisecondsOf));
    const [before, lag] = [cpuTime(), monitorEventLoopDelay({ resolution: 1 })];
    lag.enable();
    const [tally, aside] = await Promise.all([rooms.play(seconds), meanwhile?.(urls)]);
    lag.disable();
    const cpu = (1000 * (cpuTime() - before)) / tally.latencies.length;
    const settled = percentile(tally.latencies.slice(tally.latencies.length / 2), 0.95);
    return { ...tally, aside, cpu, settled, lag: lag.percentile(95) / 1e6, megabytes: sum(programs.map(megabytesOf)) };
  } finally {
    rooms?.close();
    for (const program of programs) await program.stop();
  }
}

test('CPU time against a bare server', async () => {
  const app = await loadApp();
  const pairs = [];
  for (const _ of range(3)) {
    const cpuOf = async (relays) => (await underLoad(relays, app, { rooms: ROOMS, seconds: SHORT_RUN })).cpu;
    pairs.push({ bare: await cpuOf(await bareRelay()), ours: await cpuOf(await ourRelays(1)) });
  }
  const name = `One relay, ${ROOMS} rooms: CPU time for a delivered view`;
  report(name, median(pairs.map(({ ours }) => ours)), 'µs');
  report(`${name}, against a bare server`, median(pairs.map(({ ours, bare }) => ours / bare)), '×', { atMost: 1.3 });
  report('Size of a view', app.viewText.length / 1000, 'kB');
});

for (const [name, count] of Object.entries({ 'One relay': 1, 'Two relays with Redis': 2 })) {
  test(name, async () => {
    const app = await loadApp();
    const meanwhile = (urls) => returnTimes(urls, app);
    const run = await underLoad(await ourRelays(count), app, { rooms: ROOMS, seconds: SECONDS, meanwhile });
    const load = `${name}, ${ROOMS} rooms of ${GUESTS + 1}`;
    report(`${load}: views lost`, run.lost, '', { atMost: 0 });
    report(`${load}: views out of order`, run.disordered, '', { atMost: 0 });
    report(`${load}: views later than ${LATE / 1000} s`, run.latencies.filter((time) => time > LATE).length);
    report(`${load}: moves overtaken by another guest's`, run.overtaken);
    report(`${load}: move to view, 95th percentile`, percentile(run.latencies, 0.95), 'ms', { atMost: 50 });
    report(`${load}: the same, in the second half alone`, run.settled, 'ms');
    report(`${load}: CPU time for a delivered view`, run.cpu, 'µs');
    report(`${load}: memory`, run.megabytes, 'MB', { atMost: 500 });
    report(`${load}: slowest returning phone`, Math.max(...run.aside), 'ms', { atMost: 2000 });
    report(`${load}: lag of the stand-in phones, 95th percentile`, run.lag, 'ms');
  });

  test(`${name}: the most rooms`, async () => {
    const app = await loadApp();
    let [holds, fails] = [0, 1600];
    while (fails - holds > 100) {
      const rooms = (holds + fails) / 2;
      const { lost, settled } = await underLoad(await ourRelays(count), app, { rooms, seconds: SHORT_RUN });
      if (lost === 0 && settled < 50) holds = rooms;
      else fails = rooms;
    }
    report(`${name}: the most rooms under 50 ms, to the hundred, of up to 1,500`, holds);
  });
}
