import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random';
import { lastChangeText, seatingFrom } from '../../src/features/room/view-wording';
import { describeLastChange } from '../../src/game-kit/step-wording';
import { GAMES } from '../../src/games';
import { tap } from './phones';
import { correct, fullRoom, playRandomly } from './room';

const onGuest = ({ match, watcher }) => lastChangeText(match.loaded, watcher.received.value);

test.each(GAMES.filter((game) => game.loadDealer).map(({ id }) => id))(
  '%s: a guest says what just happened in the words of the table phone',
  async (game) => {
    const room = await fullRoom(game, { digital: true, seats: ['Ada', null, 'Cleo'] });
    const { loaded, log, seating } = room.match;
    const said = new Set();
    await playRandomly(room, 50, seededRandom(4), () => {
      expect(onGuest(room)).toBe(describeLastChange(loaded, log.value, seating.value.name));
      said.add(onGuest(room));
    });
    expect(said.size).toBeGreaterThan(3);
  },
);

test('a guest is told of a correction, of a struck-out step, and of an undo', async () => {
  const room = await fullRoom('sheet', { seats: ['Ada', 'Ben', null] });
  const after = async (change) => {
    change(room.match);
    await room.settle();
    return onGuest(room);
  };
  tap(room.match, { type: 'turn-handed', seat: 1 });
  expect(await after((match) => tap(match, { type: 'left', seat: 0 }))).toBe('Ada left');
  expect(await after((match) => correct(match, 0, { type: 'turn-handed', seat: 2 }))).toBe(
    'Corrected: The deal passed to Player 3',
  );
  expect(await after((match) => correct(match, 1))).toBe('Struck out: Ada left');
  expect(await after((match) => [match.undo(), match.undo(), match.undo()])).toBe('Undone: Ada left');
});

test('a guest names unnamed seats and bots itself, and shows everyone as the table phone does', async () => {
  const seats = ['Ada', 'Alan', null, { bot: 'casual' }];
  const { match, watcher, settle } = await fullRoom('scrummy', { digital: true, seats });
  tap(match, { type: 'ended-early' });
  await settle();
  const { people } = seatingFrom(watcher.received.value.lineup);
  expect(people.map(({ name }) => name)).toEqual(['Ada', 'Alan', 'Player 3', 'Bot 4']);
  expect(people).toEqual(match.seating.value.people);
  expect(JSON.stringify(watcher.heard)).not.toMatch(/Player|Bot|The match/);
});
