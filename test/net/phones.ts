import 'fake-indexeddb/auto';
import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { range } from '../../src/engine/lists';
import { LiveMatches } from '../../src/match/live-matches';
import { loadGame } from '../../src/match/load-game';
import { startMatch } from '../../src/match/start-match';
import { Guest } from '../../src/net/guest/guest';
import { newSession } from '../../src/net/guest/session';
import { CurrentRoom } from '../../src/net/host/current-room';
import { ViewSchema } from '../../src/net/protocol/view';
import { createStore } from '../../src/storage/store';

export const BUILD = 'test-build';

// Node 20 has none, and starting a match asks it for lasting storage.
globalThis.navigator ??= {};

/** Resolves once the signals that `read` looks at make it true. */
export async function until(read) {
  let stop = () => {};
  const value = await new Promise((resolve) => {
    stop = effect(() => {
      const now = read();
      if (now) resolve(now);
    });
  });
  stop();
  return value;
}

/** What the app makes for a page, with bots that never move. Given another page's credentials, it is that page reloaded. */
export async function tablePhone(credentials = null, { name, ...options } = {}) {
  const store = createStore({ name });
  await store.ready;
  const matches = new LiveMatches(store, { botPace: signal(null), onConflict() {} });
  const json = signal(credentials);
  const stored = { exist: json, read: () => json.peek(), write: (next) => (json.value = next) };
  return { store, matches, stored, current: new CurrentRoom(matches, stored, BUILD, options) };
}

/** Each of `seats` is a name, null for an unnamed seat, or `{ bot }`. A number gives that many unnamed seats. */
export async function startOn({ store, matches }, game, { seats = 4, digital = false, options = {} } = {}) {
  const sitters = (Array.isArray(seats) ? seats : range(seats).map(() => null)).map((who) =>
    typeof who === 'string' ? { player: store.players.enrol(who).id } : { player: null, ...who },
  );
  const started = await startMatch(matches, await loadGame(game, digital), { sitters, starter: 0, options });
  await store.flush();
  return (await matches.open(started.value)).value;
}

export function tap(match, ...events) {
  const played = match.act({ kind: 'tap', events });
  if (!played.ok) throw new Error(`${JSON.stringify(events)} was refused: ${played.reason}`);
}

export async function openRoom({ current }, match, relay) {
  current.open(match, relay);
  const { host } = current.room.value;
  await until(() => host.online.value);
  return host;
}

/** A guest who has typed the room's code, and notes every event that reaches it. */
export function guestOf(relay, host, build = BUILD, introduce = undefined) {
  const guest = Object.assign(new Guest(newSession(relay, host.identity.value.code), build, introduce), { heard: [] });
  guest.relay.socket.onAny((...event) => guest.heard.push(event));
  return guest;
}

export function requestFrom(host, guest) {
  return until(() => host.admissions.requests.value.find(({ connection }) => connection === guest.relay.socket.id));
}

export async function letIn(host, guest, seat) {
  await until(() => guest.received.value);
  guest.requestSeat(seat);
  host.admissions.letIn(await requestFrom(host, guest));
  await until(() => guest.received.value?.seat === seat);
  return guest;
}

/** The guest types a name, and the host lets them in. */
export async function letInAs(host, guest, name) {
  await until(() => guest.received.value ?? guest.room.value);
  guest.requestName(name);
  host.admissions.letIn(await requestFrom(host, guest));
  await until(() => guest.session.value.token && guest.session.value.name === null && guest.room.value);
  return guest;
}

const Progress = v.pick(ViewSchema, ['step', 'lineup', 'lastChange', 'ending']);

const progressOf = (view) => JSON.stringify(v.parse(Progress, view));

/** Waits until these guests have had every answer, and show the match as it stands. */
export function settled(host, guests) {
  return until(() => {
    const { log, publicFacts } = host.match.value;
    const wanted = progressOf({ ...publicFacts.value, step: log.value.current.last?.id ?? -1 });
    return guests.every(({ session, received: { value: view } }) => {
      return session.value.outbox.length === 0 && view?.type === 'view' && progressOf(view) === wanted;
    });
  });
}
