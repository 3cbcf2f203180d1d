import { expect, test } from 'vitest';
import { addUp } from '../../../src/interchange/bgstats/sum';
import { read, refusal, sample } from '../files';

function edited(change) {
  const file = JSON.parse(sample('bgstats.json'));
  change(file, file.plays[0]);
  return JSON.stringify(file);
}

test.each([
  ['-135', -135],
  ['13.5', 13.5],
  ['13,5', 13.5],
  ['87+77', 164],
  ['86+84+', 170],
  ['6.+8', 14],
  ['5+0--0-3', 2],
  ['5--3', 8],
  [' 1 + 2 ', 3],
  ['0.1+0.2', 0.3],
  ['-0', 0],
  ['', null],
  ['+', null],
  ['won', null],
  ['3*4', null],
  ['1.2.3', null],
  ['1 2', null],
  ['alert(1)', null],
])('the score %j is %s', (written, score) => expect(addUp(written)).toBe(score));

test('a score that is no number stays unscored, with a warning', () => {
  const { plays, warnings } = read(edited((_, play) => Object.assign(play.playerScores[1], { score: 'lots' })));
  expect(plays[0].players[1].score).toBeNull();
  expect(warnings).toEqual(['Play 1: the score “lots” is not a number, so that player has none.']);
});

test('the winner is trusted over the scores, and there may be none', () => {
  const { plays } = read(edited((_, play) => Object.assign(play.playerScores[0], { winner: false })));
  expect(plays[0].players.map(({ winner }) => winner)).toEqual([false, false]);
});

test('a play that comes twice, in either letter case, counts once', () => {
  const { plays, warnings } = read(edited((file, play) => file.plays.push({ ...play, uuid: play.uuid.toLowerCase() })));
  expect([plays.length, warnings]).toEqual([2, [expect.stringMatching(/^Play 3.*duplicate/)]]);
});

test('time, length, comments and being ignored are kept', () => {
  const [play] = read(edited((_, first) => Object.assign(first, { ignored: true, comments: 'Close!' }))).plays;
  expect(play).toMatchObject({ time: '23:40:00', minutes: 40, note: 'Close!', ignored: true, lowestWins: false });
});

test('a game whose `highestWins` is null does not say that the lowest wins', () => {
  const [play] = read(edited((file) => Object.assign(file.games[0], { highestWins: null }))).plays;
  expect(play.lowestWins).toBeUndefined();
});

test('namesakes stay two people, and an anonymous guest keeps their name', () => {
  const { plays } = read(
    edited((file) => {
      file.players[2].name = 'Ada';
      file.plays[1].playerScores[2].anonymousName = 'Cleo';
    }),
  );
  expect(new Set(plays[0].players.map(({ id }) => id)).size).toBe(2);
  expect(plays[1].players[2]).toMatchObject({ name: 'Cleo', guest: true });
});

test('numbers stored as text read the same', () => {
  const file = JSON.stringify(JSON.parse(sample('bgstats.json')), (_, value) =>
    typeof value === 'number' ? `${value}` : value,
  );
  expect(read(file)).toEqual(read(sample('bgstats.json')));
});

test.each([
  [(_, play) => Object.assign(play, { gameRefId: 9 }), /^unknown-game: Play 1/],
  [(file) => file.players.pop(), /^unknown-player: Play 1/],
  [(_, play) => Object.assign(play, { playDate: 'soon' }), /^bad-date: Play 1/],
  [(_, play) => Object.assign(play, { playDate: undefined }), /^bad-field: Play 1.*“playDate” is missing/],
  [(file) => Object.assign(file, { games: 3 }), /^bad-field.*“games”/],
  [(file) => Object.assign(file, { plays: [] }), /^no-matches/],
  [(file) => Object.assign(file, { plays: Array(100_001).fill(0) }), /^too-many-matches/],
  [
    (_, play) => Object.assign(play, { playerScores: Array(101).fill(play.playerScores[0]) }),
    /^too-many-players: Play 1/,
  ],
])('a broken export is refused with its cause (%#)', (change, cause) => expect(refusal(edited(change))).toMatch(cause));
