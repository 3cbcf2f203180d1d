import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { randomId } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { playAttempt } from '../../src/net/host/attempts';
import { adaptMatch } from '../../src/net/host/match-adapter';
import { viewFor } from '../../src/net/host/views';
import { GuestMessageSchema, HostMessageSchema } from '../../src/net/protocol/messages';
import { PROTOCOL, readJson } from '../../src/net/protocol/relay';
import { connect, connectGuest, connectHost, exchange, HELLO, serve, TIME } from '../server/sockets';
import { startOn, tablePhone } from './phones';

vi.mock('../../src/engine/random', async (original) => {
  const random = await original();
  return { ...random, secureRandom: random.seededRandom(1) };
});

const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 300 }), fc.constant(undefined));

/** A valid message with one part, at any depth, replaced. */
function damaged(value) {
  const keys = value instanceof Object ? Object.keys(value) : [];
  if (keys.length === 0) return junk;
  const deeper = fc
    .constantFrom(...keys)
    .chain((key) => damaged(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })));
  return fc.oneof({ weight: 1, arbitrary: junk }, { weight: 8, arbitrary: deeper });
}

const RUNS = { seed: 5, numRuns: 400 };

test.each(GAMES.filter((game) => game.loadDealer).map(({ id }) => id))(
  '%s: a damaged move is played whole or refused with a reason',
  async (game) => {
    const phone = await tablePhone();
    const match = await startOn(phone, game, { digital: true });
    const adapter = adaptMatch(phone.matches, match);
    const { dealer } = adapter.ruleSet;
    const [seat] = dealer.waitingFor(match.position.value);
    const messages = dealer.moves(match.position.value, seat).map((move) => ({
      type: 'attempt',
      token: randomId(),
      attempt: { id: randomId(), match: adapter.id, step: 0, action: { kind: 'move', moves: [{ seat, move }] } },
    }));
    const withBadMove = ({ attempt, ...rest }) =>
      damaged(attempt.action.moves[0].move).map((move) => ({
        ...rest,
        attempt: { ...attempt, action: { kind: 'move', moves: [{ seat, move }] } },
      }));
    const reasons = new Set();
    const property = fc.property(
      fc.constantFrom(...messages).chain((message) => fc.oneof(damaged(message), withBadMove(message))),
      (sent) => {
        const message = readJson(GuestMessageSchema, JSON.stringify(sent));
        if (message?.type !== 'attempt') return;
        const before = match.lines.length;
        const played = playAttempt(adapter, seat, { ...message.attempt, id: randomId() }, 0);
        expect(match.lines).toHaveLength(played.ok ? before + 1 : before);
        if (played.ok) match.undo();
        else reasons.add(played.reason);
      },
    );
    fc.assert(property, RUNS);
    expect(reasons).toContain('no-such-move');
    expect(reasons).not.toContain(undefined);
  },
);

test('a damaged view is dropped, or still has all that a guest relies on', async () => {
  const phone = await tablePhone();
  const match = await startOn(phone, 'scruples', { digital: true, seats: ['Ada', 'Ben', 'Cleo'] });
  const view = JSON.parse(JSON.stringify(viewFor(adaptMatch(phone.matches, match), { token: randomId(), seat: 0 })));
  const property = fc.property(damaged(view), (sent) => {
    const read = readJson(HostMessageSchema, JSON.stringify(sent));
    return (
      read === null ||
      (Array.isArray(read.state.table.order) && read.lineup.every(({ name = '' }) => typeof name === 'string'))
    );
  });
  fc.assert(property, RUNS);
  expect(readJson(HostMessageSchema, JSON.stringify(view))).toEqual(view);
  expect(readJson(HostMessageSchema, '['.repeat(100_000))).toBeNull();
});

test('whatever reaches the relay is passed on or refused, and a room beside it plays on', async () => {
  const { url } = await serve();
  const host = await connectHost(url);
  const guest = await connectGuest(url, host.code);
  const other = await connectHost(url);
  const texts = damaged(JSON.parse(HELLO)).map((message) => JSON.stringify(message));
  const events = fc.tuple(
    fc.constantFrom('to-host', 'to-host', 'to-guest', 'probe', 'error', 7),
    fc.oneof(texts, junk),
  );
  for (const event of fc.sample(events, { seed: 5, numRuns: 60 })) {
    const phone = await connectGuest(url, other.room);
    const passed = other.next('from-guest').then(() => 'passed');
    phone.socket.emit(...event);
    const valid = event[0] === 'to-host' && readJson(GuestMessageSchema, event[1]);
    expect(await Promise.race([passed, phone.refusal])).toBe(valid ? 'passed' : 'bad-message');
    phone.socket.close();
  }
  for (const ticket of fc.sample(damaged({ role: 'guest', room: 'ABC123', protocol: PROTOCOL }), {
    seed: 5,
    numRuns: 25,
  })) {
    expect(['bad-message', 'other-version', 'wrong-code']).toContain(await connect(url, ticket).outcome);
  }
  expect(await exchange(host, guest)).toBe(TIME);
}, 20_000);
