import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { HostMessageSchema } from '../../src/net/protocol/messages';
import { changeMatch } from '../../src/storage/edits';
import { shareGroup } from '../../src/storage/group-edits';
import { serve } from '../server/sockets';
import { ALLOWED } from './allowed-messages';
import { guestOf, letInAs, openRoom, tablePhone, tap, until } from './phones';
import { correct, fullRoom, ownTap, playRandomly, untilTestEnds, vote, voting } from './room';

vi.mock('../../src/engine/random', async (original) => {
  const random = await original();
  return { ...random, secureRandom: random.seededRandom(1) };
});

const DIGITAL = GAMES.filter((game) => game.loadDealer).map(({ id }) => id);
const NAMED = ['Ada', 'Ben', null, 'Dev'];

const messagesTo = (phone) =>
  phone.heard.filter(([event]) => event === 'from-host').map(([, text]) => JSON.parse(text));

/** Notes each message as it leaves the host, beside what `ALLOWED` permits at that moment. */
function recorder() {
  const table = { refusal: null, endings: [] };
  const sent = [];
  const allowed = [];
  const recipients = new Map();
  function attach(parts) {
    const { socket } = Object.assign(table, parts).host.relay;
    socket.onAny((event, connection, text) => {
      if (event !== 'from-guest') return;
      const message = JSON.parse(text);
      const recipient = recipients.get(connection) ?? { attempts: [] };
      recipients.set(connection, recipient);
      recipient.seat ??= message.requestedSeat;
      recipient.name ??= message.name;
      if (message.type === 'hello') recipient.hello = message;
      if (message.type === 'attempt') recipient.attempts.push(message.attempt.id);
    });
    socket.onAnyOutgoing((_event, connection, text) => {
      const message = JSON.parse(text);
      sent.push(message);
      const fields = ALLOWED[message.type]?.(table, message, recipients.get(connection));
      allowed.push(fields ? { type: message.type, ...fields } : 'no message of this type');
    });
  }
  function check() {
    for (const [at, message] of sent.entries()) expect(message).toEqual(allowed[at]);
    return sent;
  }
  return { table, attach, check };
}

/** Ends the match, and gives its result a note and a location, which are its owner's alone. */
async function finish({ match, phone, watcher, settle }) {
  if (!match.result.value) tap(match, { type: 'ended-early' });
  await phone.store.flush();
  await changeMatch(phone.store, match.record.value.id, { note: 'Ben cheated', location: 'The attic' });
  await until(() => match.result.value.note && watcher.results.value?.endings.length);
  await settle();
}

async function digitalMatch(game, steps) {
  const { attach, check } = recorder();
  const room = await fullRoom(game, { digital: true, seats: NAMED }, attach);
  await playRandomly(room, steps, seededRandom(3));
  room.match.undo();
  await room.settle();
  await finish(room);
  return check();
}

async function secretBallot() {
  const { table, attach, check } = recorder();
  const room = await voting({ seats: NAMED }, attach);
  const { match, guests, settle } = room;
  for (const guest of guests) vote(guest, 'no');
  await settle();
  table.refusal = { reason: 'already-voted', seat: 2 };
  vote(guests[2]);
  await settle();
  correct(match, 1);
  await settle();
  match.undo();
  match.act({ kind: 'reveal' });
  await finish(room);
  return check();
}

async function ownTurn() {
  const { attach, check } = recorder();
  const room = await fullRoom('scream', { seats: NAMED }, attach);
  ownTap(room.guests[0], { type: 'screamed', seat: 0 });
  await room.settle();
  room.match.undo();
  await room.settle();
  return check();
}

async function refusedMove() {
  const { table, attach, check } = recorder();
  const room = await fullRoom('scream', { digital: true }, attach);
  // No refusal that has a number is likely in a few random moves, so the dealer is made to give one.
  table.refusal = { reason: 'pick-more', number: 2 };
  const play = vi.spyOn(room.match.loaded.ruleSet.dealer, 'play');
  play.mockReturnValueOnce({ ok: false, ...table.refusal, card: 'hidden' });
  const { seat, deck } = room.guests[0].received.value;
  room.guests[0].act({ kind: 'move', moves: [{ seat, move: deck.moves[0] }] });
  await room.settle();
  play.mockRestore();
  return check();
}

async function comingAndGoing() {
  const { attach, check } = recorder();
  const setup = { seats: ['Ada', 'Ben', null, { bot: 'casual' }], digital: true };
  const room = await fullRoom('scrummy', setup, attach);
  const { host, guests } = room;
  guests[0].requestSeat(1);
  host.refuseRequest(await until(() => host.admissions.requests.value[0]));
  const newcomer = room.arrive();
  await until(() => newcomer.received.value);
  await finish(room);
  host.close();
  return check();
}

async function betweenMatches() {
  const { attach, check } = recorder();
  const phone = await tablePhone(null, { name: 'a phone with a shared group' });
  await shareGroup(phone.store, '');
  const { url } = await serve();
  const host = untilTestEnds(await openRoom(phone, null, url));
  attach({ host, phone });
  host.roster.addPerson(phone.store.players.enrol('Ada').id);
  await letInAs(host, untilTestEnds(guestOf(url, host)), 'Ben');
  return check();
}

async function withHints(game) {
  const { attach, check } = recorder();
  const room = await fullRoom(game, { digital: true, seats: NAMED, options: { hints: true } }, attach);
  await playRandomly(room, 12, seededRandom(3));
  return check();
}

async function forfeit() {
  const { attach, check } = recorder();
  const room = await fullRoom('scrummy', { seats: NAMED, options: { forfeit: 'The dishes' } }, attach);
  tap(room.match, { type: 'points-added', seat: 1, points: 20 });
  await finish(room);
  return check();
}

async function scoreSheet() {
  const { attach, check } = recorder();
  const room = await fullRoom('sheet', { seats: NAMED, options: { title: 'Hearts' } }, attach);
  tap(room.match, { type: 'turn-handed', seat: 2 });
  await finish(room);
  return check();
}

async function teamsWithCategories() {
  const { attach, check } = recorder();
  const options = { title: 'Quiz', kind: 'teams', teams: NAMED.map((_, seat) => seat % 2), categories: ['Art'] };
  const room = await fullRoom('sheet', { seats: NAMED, options }, attach);
  tap(room.match, { type: 'scored', round: 0, seat: 0, points: 7 });
  await finish(room);
  return check();
}

async function leaver() {
  const { attach, check } = recorder();
  const room = await fullRoom('scruples', { seats: 5 }, attach);
  room.host.admissions.removePhones(({ seat }) => seat === 4);
  room.guests.pop();
  tap(room.match, { type: 'left', seat: 4 });
  await finish(room);
  // A step after the end has a stopped table as its earlier state.
  correct(room.match, 0, { type: 'ended-early' });
  correct(room.match, 1, { type: 'left', seat: 4 });
  await room.settle();
  return check();
}

/** Every field that a schema names, as in `view.deck.moves`. */
function fieldsOfSchema(schema, path) {
  if (schema.wrapped ?? schema.item) return fieldsOfSchema(schema.wrapped ?? schema.item, path);
  const options = schema.type === 'variant' || schema.type === 'union' ? schema.options : [];
  return [
    ...options.flatMap((option) => fieldsOfSchema(option, path)),
    ...Object.entries(schema.entries ?? {}).flatMap(([key, inner]) => [
      `${path}.${key}`,
      ...fieldsOfSchema(inner, `${path}.${key}`),
    ]),
  ];
}

/** Every field that holds something: not null, and not an empty list. */
function filledFields(value, path) {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => filledFields(item, path));
  const fields = typeof value === 'object' ? Object.entries(value) : [];
  return [path, ...fields.flatMap(([key, inner]) => filledFields(inner, `${path}.${key}`))];
}

test.each(DIGITAL)('%s: each phone is sent the public facts and its own view, and nothing else', async (game) => {
  expect((await digitalMatch(game, 60)).length).toBeGreaterThan(100);
});

test('every field of every message that a host can send is checked while it holds something', async () => {
  const scenes = [
    () => digitalMatch('scream', 8),
    () => withHints('scrummy'),
    secretBallot,
    ownTurn,
    refusedMove,
    comingAndGoing,
    betweenMatches,
    forfeit,
    scoreSheet,
    teamsWithCategories,
    leaver,
  ];
  const checked = new Set();
  for (const scene of scenes) {
    for (const message of await scene()) for (const field of filledFields(message, message.type)) checked.add(field);
  }
  const fields = HostMessageSchema.options.flatMap((schema) => fieldsOfSchema(schema, schema.entries.type.literal));
  // A player's id is always withheld.
  expect(fields.filter((field) => !checked.has(field))).toEqual([
    'results.endings.result.seats.player',
    'view.ending.result.seats.player',
  ]);
});

test("a phone hears its own token, and neither another's nor the room's secret", async () => {
  const room = await fullRoom('scruples', { digital: true });
  await playRandomly(room, 4, seededRandom(3));
  const { secret, phones } = room.host.credentials.value;
  const keys = [secret, ...phones.map(({ token }) => token)];
  for (const phone of [...room.guests, room.watcher]) {
    expect(keys.filter((key) => JSON.stringify(phone.heard).includes(key))).toEqual([phone.session.value.token]);
  }
});

test("a dilemma in someone's hand has reached no other phone", async () => {
  const room = await fullRoom('scruples', { digital: true });
  const phones = [...room.guests, room.watcher];
  const cardsOf = (guest) => guest.received.value.deck.view.hand.map(({ id }) => id);
  const holders = new Map();
  await playRandomly(room, 12, seededRandom(3), () => {
    const heard = phones.map((phone) => JSON.stringify(messagesTo(phone)));
    for (const [seat, guest] of room.guests.entries()) {
      for (const id of cardsOf(guest).filter((card) => card !== guest.received.value.deck.view.dilemma?.id)) {
        // The loser of a challenge is handed a card, which both have then seen.
        holders.set(id, (holders.get(id) ?? new Set()).add(seat));
        const knowers = heard.flatMap((all, at) => (all.includes(JSON.stringify(id)) ? [at] : []));
        expect(new Set(knowers)).toEqual(holders.get(id));
      }
    }
  });
  expect(holders.size).toBeGreaterThan(0);
});

test('until the reveal, every phone hears the very same whichever way the votes went', async () => {
  async function transcripts(side) {
    const { match, guests, watcher, settle } = await voting();
    for (const guest of guests) {
      vote(guest, side);
      await settle();
    }
    const heard = () =>
      [...guests, watcher].map((phone) => {
        const told = messagesTo(phone).filter(({ type }) => type === 'view' || type === 'answer');
        return [...new Set(told.map((message) => JSON.stringify(message).replace(/[0-9a-f]{32}/g, 'id')))];
      });
    const before = heard();
    match.act({ kind: 'reveal' });
    await settle();
    return { before, after: heard() };
  }
  const [halos, pitchforks] = [await transcripts('yes'), await transcripts('no')];
  expect(halos.before).toEqual(pitchforks.before);
  expect(halos.after.at(-1)).not.toEqual(pitchforks.after.at(-1));
});

test.each(DIGITAL)('with hints for everyone, each guest of %s is sent their own hint and no other', async (game) => {
  const hinted = (await withHints(game)).filter(({ deck }) => deck?.hints?.own);
  expect(hinted.length).toBeGreaterThan(0);
  for (const { seat, deck } of hinted) expect(deck.waitingFor).toContain(seat);
});
