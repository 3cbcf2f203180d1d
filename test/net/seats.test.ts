import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { randomId } from '../../src/engine/random';
import { connectGuest } from '../server/sockets';
import { letIn, startOn, tablePhone, tap, until } from './phones';
import { fullRoom, vote, votersIn, voting } from './room';

const disconnectReason = (guest) => until(() => guest.disconnectReason.value);

describe('joining and leaving', () => {
  test('a newcomer sees names and free seats, and nothing of the play', async () => {
    const { host, arrive } = await fullRoom('scruples');
    host.admissions.removePhones(({ seat }) => seat === 2);
    const newcomer = arrive();
    const lobby = await until(() => newcomer.received.value);
    expect(Object.keys(lobby)).toEqual(['type', 'game', 'lineup', 'seats', 'people']);
    expect(lobby.seats.map(({ taken }) => taken)).toEqual([true, true, false, true]);
  });

  test('someone who is not let in is told so', async () => {
    const { host, arrive } = await fullRoom('scruples');
    const newcomer = arrive();
    newcomer.requestSeat(1);
    host.refuseRequest(await until(() => host.admissions.requests.value[0]));
    expect(await disconnectReason(newcomer)).toBe('not-admitted');
    expect(host.connectedSeats.value).toHaveLength(5);
  });

  test('a guest who is refused another seat keeps their own', async () => {
    const { host, guests } = await fullRoom('scruples');
    guests[0].requestSeat(1);
    host.refuseRequest(await until(() => host.admissions.requests.value[0]));
    await until(() => host.admissions.requests.value.length === 0);
    expect([guests[0].disconnectReason.value, guests[0].received.value.seat]).toEqual([null, 0]);
  });

  test('a new phone in a seat removes the old one', async () => {
    const { host, guests, arrive } = await fullRoom('scruples');
    await letIn(host, arrive(), 1);
    expect(await disconnectReason(guests[1])).toBe('removed');
  });

  test('a phone that is removed while it is away stays removed', async () => {
    const { host, guests } = await fullRoom('scruples');
    guests[1].stop();
    await until(() => host.connectedSeats.value.length === 4);
    host.admissions.removePhones(({ seat }) => seat === 1);
    guests[1].relay.reconnect();
    expect(await disconnectReason(guests[1])).toBe('removed');
  });

  test('a seat that is taken back leaves its phone watching, and it can ask again', async () => {
    const { host, guests, match } = await fullRoom('scruples', { digital: true });
    host.roster.takeBack(1);
    await until(() => guests[1].received.value.seat === 'watcher');
    expect(guests[1].received.value.deck.view.hand).toEqual([]);
    await letIn(host, guests[1], 1);
    expect(guests[1].received.value.deck.view).toEqual(match.loaded.ruleSet.dealer.view(match.position.value, 1));
  });

  test('a guest who leaves gives the seat back, and closing the room tells the rest', async () => {
    const { host, guests, watcher } = await fullRoom('scruples');
    guests[0].leave();
    await until(() => host.roster.phones.value.every(({ seat }) => seat !== 0));
    host.close();
    expect([await disconnectReason(guests[1]), await disconnectReason(watcher)]).toEqual(['closed', 'closed']);
  });

  test('after a result the room moves to the next match, and named players keep their phones', async () => {
    const { phone, match, guests } = await fullRoom('scruples', { seats: ['Ada', 'Ben', null, 'Dev'] });
    const next = await startOn(phone, 'scrummy', { seats: ['Dev', 'Ben', null] });
    await phone.current.onMatchShown(next);
    expect(phone.current.room.value.match).toBe(match);

    tap(match, { type: 'ended-early' });
    await phone.current.onMatchShown(next);
    await until(() => guests.every((guest) => guest.received.value.game === 'scrummy'));
    expect(guests.map((guest) => guest.received.value.seat)).toEqual(['watcher', 1, 2, 0]);
    expect([match.remoteSeats.value, next.localSeats.value]).toEqual([[], []]);
  });

  test('a room that nobody has played in for eight hours does not open again', async () => {
    const { phone, host } = await fullRoom('scruples');
    host.stop();
    const { current, stored } = await tablePhone(phone.stored.read());
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8.1 * 60 * 60 * 1000 });
    onTestFinished(() => vi.useRealTimers());
    await current.reopen();
    expect([current.room.value, stored.read()]).toEqual([null, null]);
  });
});

describe('who may do what', () => {
  test('twelve who vote at once are all counted', async () => {
    const { match, guests, settle } = await voting({ seats: 12 });
    for (const [at, guest] of guests.entries()) vote(guest, at < 5 ? 'yes' : 'no');
    await settle();
    match.act({ kind: 'reveal' });
    expect(match.position.value.state.stage).toMatchObject({ halos: 5, pitchforks: 7 });
  });

  test('a double tap is sent once', async () => {
    const { guests } = await voting();
    expect([vote(guests[0]), vote(guests[0])]).toEqual([true, false]);
  });

  test('neither a guest nor a watcher can vote for another seat', async () => {
    const { match, guests, watcher, settle } = await voting();
    for (const phone of [guests[0], watcher]) phone.act({ kind: 'vote', seat: 2, vote: 'no' });
    await settle();
    expect([guests[0], watcher].map((phone) => phone.refusal.value.reason)).toEqual(['not-your-seat', 'not-your-seat']);
    expect(votersIn(match)).toEqual([]);
  });

  test("a guest cannot slip another seat's move in behind its own", async () => {
    const { match, guests, settle } = await fullRoom('scruples', { digital: true });
    const requestSeat = guests[0].received.value.deck.moves.find((move) => move.seat === 1);
    const answer = { seat: 1, move: { type: 'answer', reply: 'yes' } };
    guests[0].act({ kind: 'move', moves: [{ seat: 0, move: requestSeat }, answer] });
    await settle();
    expect(guests[0].refusal.value.reason).toBe('not-your-seat');
    expect(match.lines).toHaveLength(1);
  });

  test("a made-up token, or another room's, opens nothing", async () => {
    const { relay, host, match } = await voting();
    const elsewhere = await voting();
    for (const token of [randomId(), elsewhere.guests[0].session.value.token]) {
      const phone = await connectGuest(relay.url, host.identity.value.code);
      const attempt = {
        id: randomId(),
        match: match.record.value.id,
        step: 0,
        action: { kind: 'vote', seat: 0, vote: 'no' },
      };
      phone.socket.emit('to-host', JSON.stringify({ type: 'attempt', token, attempt }));
      expect(JSON.parse((await phone.next('from-host'))[0]).type).toBe('goodbye');
    }
    expect(votersIn(match)).toEqual([]);
  });

  test('the asker has first refusal, and then the first call wins', async () => {
    const { match, guests, settle } = await fullRoom('scruples');
    tap(match, { type: 'answered', asker: 0, seat: 1, matched: false });
    await settle();
    guests[3].act({ kind: 'call', seat: 3, id: 'challenge' });
    guests[2].act({ kind: 'call', seat: 2, id: 'challenge' });
    await settle();
    const [first, ...others] = votersIn(match);
    expect([others, match.position.value.state.stage.name]).toEqual([[], 'answer']);
    guests[0].act({ kind: 'call', seat: 0, id: 'let-stand' });
    await settle();
    expect(match.position.value.state.stage).toMatchObject({ name: 'accusation', challenger: first });
  });
});
