import { describe, expect, test } from 'vitest';
import { randomId } from '../../src/engine/random';
import { Guest } from '../../src/net/guest/guest';
import { connectGuest, HELLO } from '../server/sockets';
import { fullRoom, untilTestEnds, vote, votersIn, voting } from './room';
import { matchOf, seat, until } from './table';

const parting = (guest) => until(() => guest.parting.value);

describe('the door', () => {
  test('a newcomer sees names and free seats, and nothing of the play', async () => {
    const { host, arrive } = await fullRoom('scruples');
    host.free(2);
    const newcomer = arrive();
    const lobby = await until(() => newcomer.shown.value);
    expect(Object.keys(lobby)).toEqual(['type', 'game', 'people', 'seats']);
    expect(lobby.seats.map(({ taken }) => taken)).toEqual([true, true, false, true]);
  });

  test('someone who is turned away is told so', async () => {
    const { host, arrive } = await fullRoom('scruples');
    const newcomer = arrive();
    newcomer.ask(1);
    host.turnAway(await until(() => host.knocking.value[0]));
    expect(await parting(newcomer)).toBe('turned-away');
    expect(host.connected.value).toHaveLength(5);
  });

  test('a guest who is refused another seat keeps their own', async () => {
    const { host, guests } = await fullRoom('scruples');
    guests[0].ask(1);
    host.turnAway(await until(() => host.knocking.value[0]));
    await until(() => host.knocking.value.length === 0);
    expect([guests[0].parting.value, guests[0].shown.value.place]).toEqual([null, 0]);
  });

  test('a new phone in a seat puts the old one out', async () => {
    const { host, guests, arrive } = await fullRoom('scruples');
    await seat(host, arrive(), 1);
    expect(await parting(guests[1])).toBe('freed');
  });

  test('a seat freed while its phone is away stays freed', async () => {
    const { host, guests } = await fullRoom('scruples');
    guests[1].stop();
    await until(() => host.connected.value.length === 4);
    host.free(1);
    guests[1].link.reconnect();
    expect(await parting(guests[1])).toBe('freed');
  });

  test('a seat that is taken back leaves its phone watching, and it can ask again', async () => {
    const { host, guests, match } = await fullRoom('scruples', { digital: true });
    host.takeBack(1);
    await until(() => guests[1].shown.value.place === 'watcher');
    expect(guests[1].shown.value.deck.view.hand).toEqual([]);
    await seat(host, guests[1], 1);
    expect(guests[1].shown.value.deck.view).toEqual(match.ruleSet.dealer.view(match.position(), 1));
  });

  test('a guest who leaves gives the seat back, and closing the room tells the rest', async () => {
    const { host, guests, watcher } = await fullRoom('scruples');
    guests[0].leave();
    await until(() => host.passes.value.every(({ place }) => place !== 0));
    host.close();
    expect([await parting(guests[1]), await parting(watcher)]).toEqual(['closed', 'closed']);
  });

  test('another release of the app is refused as such', async () => {
    const { relay, host } = await fullRoom('scruples');
    const phone = await connectGuest(relay.url, host.entered.value.code);
    phone.socket.emit('to-host', JSON.stringify({ ...JSON.parse(HELLO), app: '0.0.1' }));
    expect(JSON.parse((await phone.next('from-host'))[0])).toEqual({ type: 'goodbye', reason: 'other-version' });
  });

  test('a guest on another release has their seat back after updating, with nobody letting them in', async () => {
    const { guests } = await fullRoom('scruples');
    const { link, visit } = guests[1];
    link.socket.emit('to-host', JSON.stringify({ ...JSON.parse(HELLO), app: '0.0.1', token: visit.value.token }));
    expect(await parting(guests[1])).toBe('other-version');
    const updated = untilTestEnds(new Guest(visit.value));
    expect(await until(() => updated.shown.value)).toMatchObject({ type: 'view', place: 1 });
  });

  test('everyone comes along to the next match, in their new seats', async () => {
    const { host, guests } = await fullRoom('scruples');
    host.follow(await matchOf('scrummy', { seats: 3 }), (old) => (old === 0 ? 'watcher' : old - 1));
    await until(() => guests.every((guest) => guest.shown.value.game === 'scrummy'));
    expect(guests.map((guest) => guest.shown.value.place)).toEqual(['watcher', 0, 1, 2]);
  });
});

describe('who may do what', () => {
  test('twelve who vote at once are all counted', async () => {
    const { match, guests, calm } = await voting({ seats: 12 });
    for (const [at, guest] of guests.entries()) vote(guest, at < 5 ? 'yes' : 'no');
    await calm();
    match.play({ kind: 'reveal' });
    expect(match.position().state.stage).toMatchObject({ halos: 5, pitchforks: 7 });
  });

  test('a double tap is sent once', async () => {
    const { guests } = await voting();
    expect([vote(guests[0]), vote(guests[0])]).toEqual([true, false]);
  });

  test('neither a guest nor a watcher can vote for another seat', async () => {
    const { match, guests, watcher, calm } = await voting();
    for (const phone of [guests[0], watcher]) phone.act({ kind: 'vote', seat: 2, vote: 'no' });
    await calm();
    expect([guests[0], watcher].map((phone) => phone.refusal.value.reason)).toEqual(['not-your-seat', 'not-your-seat']);
    expect(votersIn(match)).toEqual([]);
  });

  test("a guest cannot slip another seat's move in behind its own", async () => {
    const { match, guests, calm } = await fullRoom('scruples', { digital: true });
    const ask = guests[0].shown.value.deck.moves.find((move) => move.seat === 1);
    const answer = { seat: 1, move: { type: 'answer', reply: 'yes' } };
    guests[0].act({ kind: 'move', moves: [{ seat: 0, move: ask }, answer] });
    await calm();
    expect(guests[0].refusal.value.reason).toBe('not-your-seat');
    expect(match.lines).toHaveLength(1);
  });

  test("a made-up token, or another room's, opens nothing", async () => {
    const { relay, host, match } = await voting();
    const elsewhere = await voting();
    for (const token of [randomId(), elsewhere.guests[0].visit.value.token]) {
      const phone = await connectGuest(relay.url, host.entered.value.code);
      const attempt = { id: randomId(), match: match.id, step: 0, action: { kind: 'vote', seat: 0, vote: 'no' } };
      phone.socket.emit('to-host', JSON.stringify({ type: 'attempt', token, attempt }));
      expect(JSON.parse((await phone.next('from-host'))[0]).type).toBe('goodbye');
    }
    expect(votersIn(match)).toEqual([]);
  });

  test('the asker has first refusal, and then the first call wins', async () => {
    const { match, guests, calm } = await fullRoom('scruples');
    match.tap({ type: 'answered', asker: 0, seat: 1, matched: false });
    await calm();
    guests[3].act({ kind: 'call', seat: 3, id: 'challenge' });
    guests[2].act({ kind: 'call', seat: 2, id: 'challenge' });
    await calm();
    const [first, ...others] = votersIn(match);
    expect([others, match.position().state.stage.name]).toEqual([[], 'answer']);
    guests[0].act({ kind: 'call', seat: 0, id: 'let-stand' });
    await calm();
    expect(match.position().state.stage).toMatchObject({ name: 'accusation', challenger: first });
  });
});
