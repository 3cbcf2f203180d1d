import 'fake-indexeddb/auto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeRequest } from '../../src/features/room/presence';
import { Guest } from '../../src/net/guest/guest';
import { groupOfRoom, introduce } from '../../src/net/guest/introduction';
import { keep } from '../../src/net/guest/keep';
import { deleteMatch } from '../../src/storage/edits';
import { changeKey, createGroup, joinGroup, setOwner, shareGroup } from '../../src/storage/group-edits';
import { readGroupRecords, receiveRecords } from '../../src/storage/group-exchange';
import { followHistory } from '../../src/storage/history';
import { loadMatch } from '../../src/storage/match-saver';
import { knownAs, lobbyWith, newHostPhone, newStore, seatBecomes, seatsIn } from './lobby';
import { BUILD, guestOf, letIn, letInAs, requestFrom, startOn, tablePhone, tap, until } from './phones';
import { fullRoom, untilTestEnds } from './room';

const THREE = ['Ada', 'Ben', 'Cleo'];
const END = { type: 'ended-early' };

const wordsFor = async ({ phone, host }, guest) =>
  describeRequest(phone.current.room.value, await requestFrom(host, guest));

const endingsOn = (guest, count) =>
  until(() => guest.results.value?.endings.length === count && guest.results.value.endings);

const historyOn = async (store) => {
  const history = followHistory(store);
  return (await until(() => history.value)).results;
};

function later(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
  onTestFinished(() => vi.useRealTimers());
}

describe('who is here', () => {
  test('those present are seated in their order, game after game', async () => {
    const { host, guests, play, here, idOf } = await lobbyWith(['Ben', 'Cleo']);
    host.roster.addPerson(idOf('Dev'));
    expect(here()).toEqual(['Ben: connected', 'Cleo: connected', 'Dev: none']);
    const first = await play('scruples');
    expect(await seatsIn(first, guests)).toEqual([0, 1]);
    expect(first.localSeats.value).toEqual([2]);

    tap(first, END);
    host.roster.arrange(['Dev', 'Cleo', 'Ben'].map(idOf));
    expect(await seatsIn(await play('scream', { digital: true }), guests)).toEqual([2, 1]);
  });

  test('a name that the host knows is that player, in any case and spacing', async () => {
    const lobby = await lobbyWith([]);
    lobby.host.roster.addPerson(lobby.idOf('Ben'));
    const guest = await lobby.arrive();
    guest.requestName(' bEN ');
    expect(await wordsFor(lobby, guest)).toBe('bEN asks to join');
    await letInAs(lobby.host, guest, ' bEN ');
    expect(lobby.here()).toEqual(['Ben: connected']);
  });

  test('someone who is not let in does not become a player, and a blank name asks for nothing', async () => {
    const lobby = await lobbyWith([]);
    const [blank, eli] = [await lobby.arrive(), await lobby.arrive()];
    blank.requestName(' \u200b');
    eli.requestName('Eli');
    expect(await wordsFor(lobby, eli)).toBe('Eli is new here');
    expect(lobby.host.admissions.requests.value).toHaveLength(1);
    lobby.host.refuseRequest(await requestFrom(lobby.host, eli));
    expect(await until(() => eli.disconnectReason.value)).toBe('not-admitted');
    expect(lobby.phone.store.players.rows.value).toEqual([]);
  });

  test('one who sits out watches, stays here, and plays the next game', async () => {
    const { guests, play, here } = await lobbyWith([...THREE, 'Dev']);
    const first = await play('scruples', { seats: ['Dev', 'Ada', 'Cleo'] });
    expect(await seatsIn(first, guests)).toEqual([1, 'watcher', 2, 0]);
    expect(here()).toHaveLength(4);
    tap(first, END);
    expect(await seatsIn(await play('scrummy'), guests)).not.toContain('watcher');
  });

  test('a late arrival has their seat as soon as they join the match, and a leaver has it again on return', async () => {
    const { host, guests, play, arrive, idOf } = await lobbyWith(THREE);
    const match = await play('scrummy');
    const eli = await letInAs(host, await arrive(), 'Eli');
    await seatBecomes(eli, 'watcher');
    tap(match, { type: 'joined', seat: 3, after: 2 });
    match.setSitter(3, { player: idOf('Eli') });
    await seatBecomes(eli, 3);

    tap(match, { type: 'left', seat: 1 });
    await seatBecomes(guests[1], 'watcher');
    tap(match, { type: 'joined', seat: 1, after: 1 });
    await seatBecomes(guests[1], 1);
    expect(match.remoteSeats.value).toEqual([0, 1, 2, 3]);
  });

  test('leaving between matches is going home; leaving in a match hands the seat to the table phone', async () => {
    const { host, guests, play, here } = await lobbyWith([...THREE, 'Dev']);
    guests[3].leave();
    await until(() => host.people.value.length === 3);
    const match = await play('scruples');
    await seatsIn(match, guests.slice(0, 3));
    guests[0].leave();
    await until(() => match.localSeats.value.length === 1);
    expect(here()).toEqual(['Ada: none', 'Ben: connected', 'Cleo: connected']);
    tap(match, { type: 'left', seat: 0 });
    expect(here()).toEqual(['Ben: connected', 'Cleo: connected']);
  });

  test('when someone else sits in a seat, its phone is shown their hand no more', async () => {
    const { guests, play, idOf } = await lobbyWith(THREE);
    const match = await play('scruples', { digital: true });
    await seatsIn(match, guests);
    match.setSitter(1, { player: idOf('Eli') });
    await seatBecomes(guests[1], 'watcher');
    expect(guests[1].received.value.deck.view.hand).toEqual([]);
  });

  test('an unnamed seat that was taken back and given to another phone stays with that one', async () => {
    const { phone, host, match, guests, arrive } = await fullRoom('scruples');
    host.roster.takeBack(1);
    const other = await letIn(host, arrive(), 1);
    tap(match, END);
    const next = await startOn(phone, 'scruples', { digital: true });
    await phone.current.onMatchShown(next);
    expect(await seatsIn(next, [guests[1], other])).toEqual(['watcher', 1]);
  });
});

describe('a request says which phone it comes from', () => {
  test('a seated phone that asks for another seat, or for its own again', async () => {
    const lobby = await lobbyWith(THREE);
    const [, ben, cleo] = lobby.guests;
    await seatsIn(await lobby.play('scruples', { digital: true }), lobby.guests);
    lobby.host.roster.takeBack(2);
    await seatBecomes(cleo, 'watcher');
    ben.requestSeat(2);
    cleo.requestSeat(2);
    expect(await wordsFor(lobby, ben)).toBe('Ben’s phone asks for Cleo’s seat');
    expect(await wordsFor(lobby, cleo)).toBe('Cleo’s phone asks for its seat again');
  });

  test('a phone that asks to be someone who has one', async () => {
    const lobby = await lobbyWith(THREE);
    const stranger = await lobby.arrive();
    stranger.requestName('Cleo');
    lobby.guests[0].requestName('Cleo');
    expect(await wordsFor(lobby, stranger)).toBe('Another phone asks to be Cleo');
    expect(await wordsFor(lobby, lobby.guests[0])).toBe('Ada’s phone asks to be Cleo');
  });
});

describe('a phone from an earlier night', () => {
  async function lastWeek() {
    const { phone, guests } = await lobbyWith(['Ben']);
    const tokens = [guests[0].session.value.token];
    phone.current.close();
    return { phone, tokens };
  }

  test('is in with nobody asked, and shows no other host its token', async () => {
    const { phone, tokens } = await lastWeek();
    expect(knownAs(await (await lobbyWith([], phone)).arrive({ tokens }))).toBe('Ben');

    const elsewhere = await lobbyWith([]);
    const heard = [];
    elsewhere.host.relay.socket.onAny((...event) => heard.push(event));
    expect(knownAs(await elsewhere.arrive({ tokens }))).toBeNull();
    expect(JSON.stringify(heard)).toMatch(/proofs\\":\[\\"\w{32}/);
    expect(JSON.stringify(heard)).not.toContain(tokens[0]);
  });

  test('must ask again that night once its person was removed, but not the next week', async () => {
    const { phone, tokens } = await lastWeek();
    const tonight = await lobbyWith([], phone);
    await tonight.arrive({ tokens });
    tonight.host.admissions.removePerson(tonight.idOf('Ben'));
    expect(knownAs(await tonight.arrive({ tokens }))).toBeNull();
    phone.current.close();
    expect(knownAs(await (await lobbyWith([], phone)).arrive({ tokens }))).toBe('Ben');
  });

  test('is forgotten once it was removed itself, or another phone has become that player’s', async () => {
    const { phone, tokens } = await lastWeek();
    const second = await lobbyWith(['Ben'], phone);
    const newer = [second.guests[0].session.value.token];
    second.host.admissions.removePhones(() => true);
    phone.current.close();
    expect(knownAs(await (await lobbyWith([], phone)).arrive({ tokens: [...tokens, ...newer] }))).toBeNull();
  });
});

describe('a member of the group', () => {
  async function club(owner) {
    const phone = await newHostPhone();
    const invitation = await shareGroup(phone.store, '');
    const store = await newStore();
    await joinGroup(store, invitation);
    if (owner) await setOwner(store, invitation.id, store.players.enrol(owner).id);
    return { ...(await lobbyWith([], phone)), store, group: invitation.id };
  }

  test('is in with nobody asked, by a host that has never met them', async () => {
    const { arrive, store, here } = await club('Ben');
    await arrive({ store });
    expect(here()).toEqual(['Ben: connected']);
  });

  test('who has not said who they are is in once they type their name', async () => {
    const { arrive, store } = await club(null);
    const guest = await arrive({ store });
    expect(knownAs(guest)).toBeNull();
    guest.requestName('Cleo');
    expect(await until(() => knownAs(guest))).toBe('Cleo');
  });

  test('must ask if that player has a phone here, or if the key has been changed', async () => {
    const { arrive, store, host, phone, group } = await club('Ben');
    const first = await letInAs(host, await arrive(), 'Ben');
    expect(knownAs(await arrive({ store }))).toBeNull();
    await changeKey(phone.store, group);
    first.leave();
    await until(() => host.people.value.length === 0);
    expect(knownAs(await arrive({ store }))).toBeNull();
  });

  test('gives a proof that is no use on another connection', async () => {
    const { relay, host, store } = await club('Ben');
    const copied = (session) => introduce(store, [], session, 'the member’s connection');
    const guest = untilTestEnds(guestOf(relay.url, host, BUILD, copied));
    expect(await until(() => guest.received.value ?? guest.room.value)).toMatchObject({ type: 'lobby' });
  });

  test('keeps a result in that group, as the very match that sync brings later', async () => {
    const { arrive, store, phone, play, group } = await club('Ben');
    const ben = await arrive({ store });
    const match = await play('scruples', { seats: THREE });
    tap(match, END);
    const other = await createGroup(store, 'Work');
    await keep(store, (await endingsOn(ben, 1))[0], groupOfRoom(store, ben).id);
    const matchesIn = async (id) => (await readGroupRecords(store, id)).matches;
    expect(await matchesIn(other)).toEqual([]);

    const received = await receiveRecords(store, group, await readGroupRecords(phone.store, group));
    expect(received).toMatchObject({ added: [], edited: [] });
    const { id } = match.record.value;
    expect((await matchesIn(group)).map((each) => each.id)).toEqual([id]);
    const stored = await loadMatch(store, id);
    expect([stored.lines, stored.others?.versions ?? []]).toEqual([match.lines, []]);
    expect(store.players.rows.value.map(({ name }) => name).sort()).toEqual(THREE);
  });
});

describe('results', () => {
  test('can be kept after a rematch, by a phone that was away or whose seat was taken back', async () => {
    const { host, guests, play } = await lobbyWith(THREE);
    const [, ben, cleo] = guests;
    const first = await play('scruples');
    await seatsIn(first, guests);
    ben.stop();
    host.roster.takeBack(2);
    tap(first, END);
    const second = await play('scruples');
    ben.relay.reconnect();
    expect(await seatsIn(second, guests)).toEqual([0, 1, 2]);
    for (const guest of [ben, cleo]) {
      const store = await newStore();
      await keep(store, (await endingsOn(guest, 1))[0]);
      expect(await historyOn(store)).toMatchObject([{ id: first.record.value.id, status: 'ended-early' }]);
    }
  });

  test('are sent once, and follow an undo and a deletion', async () => {
    const { phone, guests, play } = await lobbyWith(THREE);
    const [ada] = guests;
    const match = await play('scruples');
    tap(match, END);
    await endingsOn(ada, 1);
    const heard = (type) => ada.heard.filter(([, text]) => String(text).startsWith(`{"type":"${type}"`)).length;
    const [results, rooms] = [heard('results'), heard('room')];
    ada.wake();
    ada.wake();
    await vi.waitFor(() => expect(heard('room')).toBeGreaterThanOrEqual(rooms + 2));
    expect(heard('results')).toBe(results);

    match.undo();
    await endingsOn(ada, 0);
    match.redo();
    await endingsOn(ada, 1);
    await deleteMatch(phone.store, match.record.value.id);
    await endingsOn(ada, 0);
  });

  test('include the group’s matches from before the room opened, and no other group’s', async () => {
    const phone = await newHostPhone({ wholeNight: true });
    tap(await startOn(phone, 'scream', { seats: THREE }), END);
    await createGroup(phone.store, 'Friday Club');
    tap(await startOn(phone, 'scrummy', { seats: THREE }), END);
    const { guests } = await lobbyWith(['Ben'], phone);
    expect(await endingsOn(guests[0], 1)).toMatchObject([{ result: { game: 'scrummy' } }]);
  });
});

describe('the room lasts', () => {
  test('guests see a result until the host leaves it, and then who is here', async () => {
    const { phone, guests, play } = await lobbyWith(THREE);
    const [ada] = guests;
    const match = await play('scruples');
    phone.current.onMatchLeft();
    tap(match, END);
    await until(() => ada.received.value?.ending);
    phone.current.onMatchLeft();
    await until(() => ada.received.value === null);
    expect(ada.room.value).toMatchObject({ playing: false, me: 0, people: THREE.map((name) => ({ name })) });
    await phone.current.onMatchShown(match);
    expect(await until(() => ada.received.value)).toMatchObject({ seat: 0 });
  });

  test('it stays where it is when the host resumes an older match', async () => {
    const phone = await newHostPhone();
    const older = await startOn(phone, 'scrummy', { seats: ['Eli', 'Fay'] });
    later(1000);
    const { guests, play } = await lobbyWith(THREE, phone);
    await phone.current.onMatchShown(older);
    expect(phone.current.room.value.match).toBeNull();
    const match = await play('scruples');
    tap(match, END);
    await phone.current.onMatchShown(older);
    expect(phone.current.room.value.match).toBe(match);
    expect(await seatsIn(await play('scream'), guests)).toEqual([0, 1, 2]);
  });

  test('it opens again between matches, with its people', async () => {
    const { phone, host, guests } = await lobbyWith(THREE);
    await phone.store.flush();
    host.stop();
    const { current } = await tablePhone(phone.stored.read(), { name: phone.store.internals.db.name });
    await current.resume();
    const again = untilTestEnds(current.room.value.host);
    await until(() => again.connectedPhones.value.length === 3);
    expect(again.people.value.map(({ name }) => name)).toEqual(guests.map(knownAs));
  });
});

describe('a room that closes while a guest is away', () => {
  test('tells them when they return, and gives them the results', async () => {
    const { phone, host, guests, play } = await lobbyWith(THREE);
    const [ada, ben] = guests;
    ben.stop();
    await until(() => host.connectedPhones.value.length === 2);
    tap(await play('scruples'), END);
    await endingsOn(ada, 1);
    phone.current.close();
    ben.relay.reconnect();
    expect(await until(() => ben.disconnectReason.value)).toBe('closed');
    expect(ben.results.value.endings).toHaveLength(1);
    await until(() => !host.online.value);
  });

  test('is taken for closed after minutes of silence, until the host answers; after hours, for good', async () => {
    const { host, guests } = await lobbyWith(['Ben']);
    const returnAfter = (minutes) =>
      untilTestEnds(new Guest({ ...guests[0].session.value, heardAt: Date.now() - minutes * 60_000 }, BUILD));
    host.relay.close();
    const [soon, late, nextDay] = [1, 5, 9 * 60].map(returnAfter);
    await until(() => late.hostGone.value && nextDay.disconnectReason.value === 'closed');
    expect([soon.hostGone.value, nextDay.session.value.token]).toEqual([false, null]);
    host.relay.reconnect();
    await until(() => !late.hostGone.value && late.room.value);
  });
});
