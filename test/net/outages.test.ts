import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Guest } from '../../src/net/guest/guest';
import { serve } from '../server/sockets';
import { BUILD, settled, tablePhone, tap, until } from './phones';
import { fullRoom, untilTestEnds, vote, votersIn, voting } from './room';

/** The phone hears nothing more on this connection, which still looks open. */
function deafen(phone) {
  phone.relay.socket.io.engine.transport.ws.onmessage = null;
}

/** Every write to the database fails until `mend` is called. */
function breakDisk() {
  const writes = ['put', 'add'].map((method) =>
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    }),
  );
  const mend = () => {
    for (const write of writes) write.mockRestore();
  };
  onTestFinished(mend);
  return { mend };
}

const played = (match, count) => until(() => match.log.value && votersIn(match).length === count);

describe('no move is lost or played twice', () => {
  test('when a guest drops before sending it', async () => {
    const { match, guests, settle } = await voting();
    guests[2].relay.socket.io.engine.close();
    await until(() => guests[2].status.value === 'no-relay');
    vote(guests[2]);
    await settle();
    expect(votersIn(match)).toEqual([2]);
  });

  test('when a guest reloads before the answer', async () => {
    const { host, match, guests } = await voting();
    deafen(guests[2]);
    vote(guests[2]);
    await played(match, 1);
    guests[2].stop();
    const back = untilTestEnds(new Guest(guests[2].session.value, BUILD));
    expect(back.session.value.outbox).toHaveLength(1);
    await settled(host, [back]);
    expect([votersIn(match), back.refusal.value]).toEqual([[2], null]);
  });

  test('when a guest wakes with a dead socket that looks open', async () => {
    const { match, guests, settle } = await voting();
    const asleep = guests[2].relay.socket.id;
    deafen(guests[2]);
    vote(guests[2]);
    await played(match, 1);
    guests[2].wake();
    await settle();
    expect(guests[2].relay.socket.id).not.toBe(asleep);
    expect(votersIn(match)).toEqual([2]);
  });

  test('when the host reloads with one stored but unanswered, one not stored, and one not heard', async () => {
    const { phone, host, match, guests } = await voting();
    deafen(guests[0]);
    vote(guests[0]);
    await played(match, 1);
    await phone.store.flush();
    const disk = breakDisk();
    vote(guests[1]);
    await played(match, 2);
    await until(() => phone.store.saveTrouble.value);
    host.stop();
    vote(guests[2]);
    expect(guests.map((guest) => guest.session.value.outbox.length)).toEqual([1, 1, 1, 0]);

    const { current } = await tablePhone(phone.stored.read());
    await current.reopen();
    disk.mend();
    const { host: reloaded, match: resumed } = current.room.value;
    expect(votersIn(resumed)).toEqual([0]);
    guests[0].relay.reconnect();
    await settled(untilTestEnds(reloaded), guests);
    expect(votersIn(resumed).toSorted()).toEqual([0, 1, 2]);
    expect(guests.map((guest) => guest.refusal.value)).toEqual([null, null, null, null]);
  });

  test('when the relay goes and another takes its place', async () => {
    const { relay, host, match, guests, settle } = await voting();
    const { code } = host.identity.value;
    vote(guests[0]);
    await relay.close();
    vote(guests[1]);
    await serve({ port: Number(new URL(relay.url).port) });
    await settle();
    expect([votersIn(match).toSorted(), host.identity.value.code]).toEqual([[0, 1], code]);
  });

  test('when the table undoes it before the answer arrives', async () => {
    const { match, guests, settle } = await voting();
    deafen(guests[2]);
    vote(guests[2]);
    await played(match, 1);
    match.undo();
    guests[2].relay.reconnect();
    await settle();
    expect([votersIn(match), match.position.value.votes]).toEqual([[2], {}]);
  });
});

test('a guest who moves too often to fall idle still sends its heartbeat, and so stays in the room', async () => {
  const { host, match, guests } = await voting();
  const busy = guests[2];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  busy.requestSeat(null);
  for (let second = 0; second < 40; second += 5) {
    vote(busy);
    await settled(host, [busy]);
    vi.advanceTimersByTime(5000);
    expect(host.connectedSeats.value).toContain(2);
    match.undo();
    await settled(host, [busy]);
  }
});

describe('a move that arrives too late is refused', () => {
  async function late({ guests, settle }, action, meanwhile) {
    guests[2].stop();
    guests[2].act(action);
    meanwhile();
    guests[2].relay.reconnect();
    await settle();
    return guests[2].refusal.value?.reason;
  }

  test('a challenge does not land on the next answer', async () => {
    const room = await fullRoom('scruples');
    tap(room.match, { type: 'answered', asker: 0, seat: 3, matched: false });
    await room.settle();
    const next = () => tap(room.match, { type: 'answered', asker: 1, seat: 3, matched: false });
    expect(await late(room, { kind: 'call', seat: 2, id: 'challenge' }, next)).toBe('too-late');
  });

  test('a vote does not land in a ballot that was opened anew', async () => {
    const room = await voting();
    const reopen = () => {
      room.match.undo();
      tap(room.match, ...room.match.lines[0].entries.map(({ event }) => event));
    };
    expect(await late(room, { kind: 'vote', seat: 2, vote: 'no' }, reopen)).toBe('too-late');
  });
});
