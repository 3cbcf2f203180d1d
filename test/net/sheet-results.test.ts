import { expect, test } from 'vitest';
import { headlineOf } from '../../src/game-kit/result-wording';
import { keep } from '../../src/net/guest/keep';
import { Phone } from '../storage/phones';
import { tap } from './phones';
import { fullRoom } from './room';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev'];
const score = (round, seat, points) => ({ type: 'scored', round, seat, points });
const finished = (winners) => ({ type: 'finished', winners });

async function onGuest(options, events) {
  const room = await fullRoom('sheet', { seats: NAMES, options });
  for (const event of events(room.match)) tap(room.match, event);
  await room.settle();
  return room.watcher.received.value;
}

test.each([
  [{ kind: 'cooperative' }, finished([]), 'You all lose'],
  [{ kind: 'cooperative' }, finished([0, 1, 2, 3]), 'You all win'],
  [{ kind: 'cooperative' }, { type: 'ended-early' }, 'Played, with no result'],
  [{ kind: 'cooperative' }, { type: 'abandoned' }, 'No winner'],
  [{ kind: 'teams' }, finished([1]), 'Ben and Dev win'],
  [{ kind: 'teams' }, finished([0, 1]), '2 teams share the win'],
  [{ kind: 'teams', teams: [0, 1, 1, 1] }, finished([0]), 'Ada wins'],
  [{ pickWinner: true }, finished([0, 2]), 'Ada and Cleo share the win'],
])('after %j and %j, a guest reads "%s"', async (options, event, headline) => {
  const { ending } = await onGuest(options, () => [event]);
  expect(headlineOf(ending.result, (seat) => NAMES[seat])).toBe(headline);
});

test('a guest keeps the teams, the categories and a title that was corrected after the end', async () => {
  const { title, ending } = await onGuest(
    { title: 'Fram', kind: 'teams', categories: ['Sheep', 'Fields'] },
    (match) => [
      ...[score(0, 0, 3), score(0, 1, 1), score(1, 2, 4), finished()],
      { type: 'options-changed', options: { ...match.options.value, title: 'Farm' } },
    ],
  );
  const phone = await Phone.open();
  await keep(phone.store, ending);
  const [winners, losers] = [
    { team: 0, score: 7, categoryScores: [3, 4], winner: true },
    { team: 1, score: 1, categoryScores: [1, null], winner: false },
  ];
  expect(title).toBe('Farm');
  expect(await phone.history()).toMatchObject([
    { title: 'Farm', kind: 'teams', categories: ['Sheep', 'Fields'], seats: [winners, losers, winners, losers] },
  ]);
});
