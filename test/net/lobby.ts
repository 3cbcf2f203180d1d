import { signal } from '@preact/signals';
import { randomId } from '../../src/engine/random';
import { LAST_LINEUP } from '../../src/match/last-time';
import { introduce } from '../../src/net/guest/introduction';
import { createStore } from '../../src/storage/store';
import { serve } from '../server/sockets';
import { BUILD, guestOf, letInAs, openRoom, startOn, tablePhone, until } from './phones';
import { untilTestEnds } from './room';

/** A table phone with storage of its own. */
export function newHostPhone(options = {}) {
  const known = signal(null);
  const knownPhones = { read: () => known.peek(), write: (text) => (known.value = text) };
  return tablePhone(null, { name: randomId(), knownPhones, ...options });
}

export async function newStore() {
  const store = createStore({ name: randomId() });
  await store.ready;
  return store;
}

/** A room with no match on the real relay, with a phone for each name. */
export async function lobbyWith(names, hostPhone = null) {
  const relay = await serve();
  const phone = hostPhone ?? (await newHostPhone());
  const host = untilTestEnds(await openRoom(phone, null, relay.url));
  const { players, memos } = phone.store;

  /** A phone that scans the code. It has these tokens from other nights, and the groups of this store. */
  async function arrive({ tokens = [], store = null } = {}) {
    const own = store ?? (await newStore());
    const guest = untilTestEnds(guestOf(relay.url, host, BUILD, (...parts) => introduce(own, tokens, ...parts)));
    await until(() => guest.received.value ?? guest.room.value);
    return guest;
  }

  /** Chooses a game in the lobby, and starts it as set-up offers it unless `seats` are given. */
  async function play(game, setup = {}) {
    phone.current.prepareNewMatch();
    const seats = memos.get(LAST_LINEUP).map(({ player }) => players.find(player).name);
    const match = await startOn(phone, game, { seats, ...setup });
    await phone.current.onMatchShown(match);
    return match;
  }

  const guests = [];
  for (const name of names) guests.push(await letInAs(host, await arrive(), name));
  const here = () => host.people.value.map((person) => `${person.name}: ${person.phone}`);
  return { relay, phone, host, guests, arrive, play, here, idOf: (name) => players.enrol(name).id };
}

/** The seat of each guest, once all have been shown this match. */
export async function seatsIn(match, guests) {
  await until(() => guests.every((guest) => guest.received.value?.match === match.record.value.id));
  return guests.map((guest) => guest.received.value.seat);
}

export const seatBecomes = (guest, seat) => until(() => guest.received.value?.seat === seat);

/** The name that the host knows this phone by, or null while it is asked who it is. */
export const knownAs = ({ room }) => room.value?.people[room.value.me]?.name ?? null;
