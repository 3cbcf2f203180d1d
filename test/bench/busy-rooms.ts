// Stand-ins for the phones of many rooms.
import { setTimeout as pause } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { range } from '../../src/engine/lists';
import { randomId } from '../../src/engine/random';
import { PROTOCOL, SOCKET_PATH } from '../../src/net/protocol/relay';

export const GUESTS = 5;
export const TOKEN = randomId();
/** What is still missing once no view has come for this long is lost. */
const STILLNESS = 10_000;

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
    async play(offset, seconds) {
      const start = performance.now() + offset;
      for (const step of range(seconds)) {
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

/** Rooms in which someone moves once a second. `view` is the JSON of a view, after its opening brace and step. */
export async function busyRooms(urls, count, view) {
  const tally = { latencies: [], disordered: 0, overtaken: 0, lost: 0 };
  const { latencies } = tally;
  const rooms = [];
  for (const number of range(count)) rooms.push(await busyRoom(urls, number, view, tally));
  return {
    async play(seconds) {
      await Promise.all(rooms.map((room, number) => room.play((1000 * number) / count, seconds)));
      const views = count * seconds * GUESTS;
      let [seen, since] = [latencies.length, performance.now()];
      while (seen < views && performance.now() - since < STILLNESS) {
        await pause(100);
        if (latencies.length > seen) [seen, since] = [latencies.length, performance.now()];
      }
      return { ...tally, lost: views - latencies.length };
    },
    close: () => rooms.map((room) => room.close()),
  };
}
