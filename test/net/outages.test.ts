import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Guest } from '../../src/net/guest/guest';
import { Host } from '../../src/net/host/host';
import { serve } from '../server/sockets';
import { fullRoom, untilTestEnds, vote, votersIn, voting } from './room';
import { settled, until } from './table';

/** The phone hears nothing more on this connection, which still looks open. */
function deafen(phone) {
  phone.link.socket.io.engine.transport.ws.onmessage = null;
}

const played = (match, count) => until(() => match.log() && votersIn(match).length === count);

describe('no move is lost or played twice', () => {
  test('when a guest drops before sending it', async () => {
    const { match, guests, calm } = await voting();
    guests[2].link.socket.io.engine.close();
    await until(() => guests[2].contact.value === 'no-relay');
    vote(guests[2]);
    await calm();
    expect(votersIn(match)).toEqual([2]);
  });

  test('when a guest reloads before the answer', async () => {
    const { host, match, guests } = await voting();
    deafen(guests[2]);
    vote(guests[2]);
    await played(match, 1);
    guests[2].stop();
    const back = untilTestEnds(new Guest(guests[2].visit.value));
    expect(back.visit.value.outbox).toHaveLength(1);
    await settled(host, [back]);
    expect([votersIn(match), back.refusal.value]).toEqual([[2], null]);
  });

  test('when a guest wakes with a dead socket that looks open', async () => {
    const { match, guests, calm } = await voting();
    const asleep = guests[2].link.socket.id;
    deafen(guests[2]);
    vote(guests[2]);
    await played(match, 1);
    guests[2].wake();
    await calm();
    expect(guests[2].link.socket.id).not.toBe(asleep);
    expect(votersIn(match)).toEqual([2]);
  });

  test('when the host reloads with one stored but unanswered, one not stored, and one not heard', async () => {
    const { host, match, guests } = await voting();
    match.saved = () => new Promise(() => {});
    vote(guests[0]);
    await played(match, 1);
    match.storing = false;
    vote(guests[1]);
    await played(match, 2);
    host.stop();
    vote(guests[2]);

    const resumed = match.reloaded();
    expect(votersIn(resumed)).toEqual([0]);
    await settled(untilTestEnds(new Host(host.papers.value, resumed)), guests);
    expect(votersIn(resumed).toSorted()).toEqual([0, 1, 2]);
    expect(guests.map((guest) => guest.refusal.value)).toEqual([null, null, null, null]);
  });

  test('when the relay goes and another takes its place', async () => {
    const { relay, host, match, guests, calm } = await voting();
    const { code } = host.entered.value;
    vote(guests[0]);
    await relay.close();
    vote(guests[1]);
    await serve({ port: Number(new URL(relay.url).port) });
    await calm();
    expect([votersIn(match).toSorted(), host.entered.value.code]).toEqual([[0, 1], code]);
  });

  test('when the table undoes it before the answer arrives', async () => {
    const { match, guests, calm } = await voting();
    deafen(guests[2]);
    vote(guests[2]);
    await played(match, 1);
    match.undo();
    guests[2].link.reconnect();
    await calm();
    expect([votersIn(match), match.position().votes]).toEqual([[2], {}]);
  });
});

test('a guest who moves too often to fall idle still greets the host, and so stays in the room', async () => {
  const { host, match, guests } = await voting();
  const busy = guests[2];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  busy.ask(null);
  for (let second = 0; second < 40; second += 5) {
    vote(busy);
    await settled(host, [busy]);
    vi.advanceTimersByTime(5000);
    expect(host.connected.value.map(({ place }) => place)).toContain(2);
    match.undo();
    await settled(host, [busy]);
  }
});

describe('a move that arrives too late is refused', () => {
  async function late({ guests, calm }, action, meanwhile) {
    guests[2].stop();
    guests[2].act(action);
    meanwhile();
    guests[2].link.reconnect();
    await calm();
    return guests[2].refusal.value?.reason;
  }

  test('a challenge does not land on the next answer', async () => {
    const room = await fullRoom('scruples');
    room.match.tap({ type: 'answered', asker: 0, seat: 3, matched: false });
    await room.calm();
    const next = () => room.match.tap({ type: 'answered', asker: 1, seat: 3, matched: false });
    expect(await late(room, { kind: 'call', seat: 2, id: 'challenge' }, next)).toBe('too-late');
  });

  test('a vote does not land in a ballot that was opened anew', async () => {
    const room = await voting();
    const reopen = () => {
      room.match.undo();
      room.match.tap(...room.match.lines[0].entries.map(({ event }) => event));
    };
    expect(await late(room, { kind: 'vote', seat: 2, vote: 'no' }, reopen)).toBe('too-late');
  });
});
