import { onTestFinished } from 'vitest';
import { range } from '../../src/engine/lists';
import { serve } from '../server/sockets';
import { guestOf, hostOf, matchOf, seat, settled } from './table';

export function untilTestEnds(phone) {
  onTestFinished(() => phone.stop());
  return phone;
}

/** The real relay, a host, a phone in every seat and a watcher. */
export async function fullRoom(game, options = {}) {
  const relay = await serve();
  const match = await matchOf(game, options);
  const host = untilTestEnds(await hostOf(relay.url, match));
  const arrive = () => untilTestEnds(guestOf(relay.url, host));
  const guests = await Promise.all(range(options.seats ?? 4).map((place) => seat(host, arrive(), place)));
  const watcher = await seat(host, arrive(), 'watcher');
  return { relay, match, host, guests, watcher, arrive, calm: () => settled(host, [...guests, watcher]) };
}

/** Scruples beside real cards, with seat 0 accusing seat 1 and the ballot open. */
export async function voting(options = {}) {
  const room = await fullRoom('scruples', options);
  room.match.tap(
    { type: 'answered', asker: 0, seat: 1, matched: false },
    { type: 'challenged', challenger: 0, defendant: 1, clock: null },
    { type: 'defence-opened', clock: null },
    { type: 'vote-opened' },
  );
  await room.calm();
  return room;
}

export const vote = (guest, side = 'yes') => guest.act({ kind: 'vote', seat: guest.shown.value.place, vote: side });

export const votersIn = (match) => match.lines.filter((line) => line.moveId).map((line) => line.entries[0].event.seat);
