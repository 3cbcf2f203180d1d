import { describe, expect, test } from 'vitest';
import { readTable } from '../../../src/interchange/table/read';
import { attempt, readAny, refusal, sample } from '../files';

const table = (...rows) => rows.join('\n');
const seats = async (file, answers, context) => (await readAny(file, answers, context)).seats;
const GO = { game: 'Go', date: '2026-11-06' };
const long = (columns, ...rows) => table(`date,game,${columns}`, ...rows.map((row) => row && `2026-11-06,Go,${row}`));

async function roles(file) {
  const result = await attempt(file);
  return (result.value ?? result).table.columns.map(({ role }) => role?.scoreOf ?? role ?? '-').join(' ');
}

describe('the guess', () => {
  test.each([
    ['score-columns.csv', 'date - Ada Ben - winner - -'],
    ['total-column.csv', '- date game Ada Ben - -'],
    ['other-language.csv', 'match date player - winner score'],
    ['winner-only.csv', 'date game minutes winner -'],
  ])('for %s is shown, also with a refusal', async (name, guess) => {
    expect(await roles(sample(`as-people-keep-them/${name}`))).toBe(guess);
  });

  test.each([
    ['Dátum;Anna;Béla\n2026.11.06.;1;2', 'date Anna Béla'],
    [
      'Our league, season two\n\nGame,Year,Ada,Ben,Ada running total\n1,2019,3,4,3\n2,2019,5,1,8',
      'match date Ada Ben -',
    ],
    ['Date,Player,R1,R2,R3\n2026-11-06,Ada,1,2,3', 'date player score score score'],
    ['Date,Player,R1,R2,Total\n2026-11-06,Ada,1,2,3', 'date player - - score'],
    ['Date,Game,Players,Ada,Ben\n2026-11-06,Go,2,1,2', 'date game - Ada Ben'],
    ['Date,Game,,Ada,Ben,,Cleo\n2026-11-06,Go,,1,2,,3', 'date game Ada Ben Cleo'],
    ['Date,Game,Player,Result\n2026-11-06,Go,Ada,W', 'date game player winner'],
  ])('for %j is %s', async (file, guess) => expect(await roles(file)).toBe(guess));
});

describe('answers', () => {
  test('name columns by their text, below a title, and leave out all others', async () => {
    const file = table('Punkty,2026', ' Kto ,Ile,Score,Winner', 'Ada,1,9,Ada', 'Ben,2,0,Ada');
    expect(await seats(file, { ...GO, columns: { kto: 'player', Ile: 'score' } })).toEqual(['Ada=1 Ben=2*']);
  });

  test('mean the first of two columns of one title, unless they add its letter', async () => {
    const file = table('Ada,Ben,,Ada', '1,2,,3', ',,,4');
    const ben = { Ben: { scoreOf: 'Ben' } };
    expect(await seats(file, { ...GO, columns: { Ada: { scoreOf: 'Ada' }, ...ben } })).toEqual(['Ada=1 Ben=2*']);
    expect(await seats(file, { ...GO, columns: { 'Ada (D)': { scoreOf: 'Ada' }, ...ben } })).toEqual([
      'Ben=2 Ada=3*',
      'Ada=4*',
    ]);
  });

  test('may say that the lowest wins, but not of our own games', async () => {
    expect(await seats(long('Ada,Ben', '1,2'), { lowestWins: true })).toEqual(['Ada=1* Ben=2']);
    expect(await seats(long('Ada,Ben', '1,2').replace('Go', 'Scrummy'), { lowestWins: false })).toEqual([
      'Ada=1* Ben=2',
    ]);
  });

  test('add up several score columns, for a row or for a named player', async () => {
    const file = table('Who,1,2', 'Ada,0.1,0.2', 'Ben,,4');
    expect(await seats(file, { ...GO, columns: { Who: 'player', 1: 'score', 2: 'score' } })).toEqual([
      'Ada=0.3 Ben=4*',
    ]);
    expect(await seats(file, { ...GO, columns: { 1: { scoreOf: 'Cleo' }, 2: { scoreOf: 'cleo' } } })).toEqual([
      'Cleo=0.3*',
      'Cleo=4*',
    ]);
  });

  test('bring minutes, the place of play and notes', async () => {
    const { plays } = await readAny(long('Ada,Length,Where,Notes', '1,1h 30,Pub,Close', '1,0:45,-,', '1,20 min,,'));
    expect(plays.map(({ minutes, location, note }) => [minutes, location, note])).toEqual([
      [90, 'Pub', 'Close'],
      [45, undefined, undefined],
      [20, undefined, undefined],
    ]);
  });
});

describe('a row that is a whole match', () => {
  const everyone = ['Ada', 'Ben'];

  test('has everyone win or lose together, a tie, or no result', async () => {
    const { seats, plays } = await readAny(long('Winner', 'yes', '0', '-', ' ', 'Tie', 'ada', 'Cleo'), { everyone });
    expect(seats).toEqual(['Ada* Ben*', 'Ada Ben', 'Ada Ben', 'Ada Ben', 'Ada* Ben*', 'Ada* Ben', 'Ada Ben Cleo*']);
    expect(plays.map(({ kind }) => kind).join()).toBe('cooperative,cooperative,none,none,,,');
  });

  test('gives a lone score to the winner, or to all who played together', async () => {
    expect(await seats(long('Winner,Score', 'Ben,61', 'FALSE,12'), { everyone })).toEqual([
      'Ada Ben=61*',
      'Ada=12 Ben=12',
    ]);
  });

  test('leaves a dash beside scores to the scores, and a winner beats them', async () => {
    expect(await seats(long('Ada,Ben,Winner', '1,2,-', '1,2,Ada', ',,Ada'))).toEqual([
      'Ada=1 Ben=2*',
      'Ada=1* Ben=2',
      'Ada* Ben',
    ]);
  });

  test.each([',', ' + ', '&', '/', '; '])('splits names on %j', async (sign) => {
    expect(await seats(long('Players,Winner', `"Ada${sign}Ben${sign}Cleo","Cleo${sign}Ada"`))).toEqual([
      'Ada* Ben Cleo*',
    ]);
  });

  test('does not split a name that is known', async () => {
    expect(await seats(long('Winner', 'Mum & Dad'), { everyone: ['Mum & Dad', 'Ada'] })).toEqual(['Mum & Dad* Ada']);
    const { plays } = await readAny(long('Players,Winner', 'AC/DC,yes'), {}, { names: ['AC/DC'] });
    expect(plays).toMatchObject([{ kind: 'solo', players: [{ name: 'AC/DC', winner: true }] }]);
  });

  test('may have numbered players, with NA for an empty seat', async () => {
    const file = long('Player 1,Score 1,Player 2,Score 2,Player 3,Score 3', 'Ada,5,Ben,7,NA,NA');
    expect(await seats(file)).toEqual(['Ada=5 Ben=7*']);
  });

  test('may have a column for each team', async () => {
    const columns = { Red: 'players', Blue: 'players', Winner: 'winner' };
    const { seats, plays } = await readAny(table('Red,Blue,Winner', 'Ada+Ben,Cleo+Dev,Blue'), { ...GO, columns });
    expect([seats, plays[0].kind, plays[0].players.map(({ team }) => team)]).toEqual([
      ['Ada Ben Cleo* Dev*'],
      'teams',
      [0, 0, 1, 1],
    ]);
  });

  test('goes on over rows that share its number, which are its rounds', async () => {
    expect(await seats(table('Match,Ada,Ben', '1,5,2', '1,3,9', '2,4,3', '2,2,2'), GO)).toEqual([
      'Ada=8 Ben=11*',
      'Ada=6* Ben=5',
    ]);
  });

  test('of ones and zeros says who won, and may have no winner', async () => {
    expect(await seats(long('Ada,Ben,Cleo', '1,0,NA', '0,0,0'))).toEqual(['Ada=1* Ben=0', 'Ada=0 Ben=0 Cleo=0']);
    expect(await seats(long('Ada,Ben', '1,0'), { lowestWins: true })).toEqual(['Ada=1 Ben=0*']);
  });

  test('of totals is left out though it has no label', async () => {
    const { seats, warnings } = await readAny(table('Date,Ada,Ben', '2026-11-06,4,5', '2026-11-07,6,1', ',10,6'), {
      game: 'Go',
    });
    expect([seats.length, warnings]).toEqual([2, [expect.stringMatching(/^Row 4: a row of totals/)]]);
  });
});

describe('rows of one player each', () => {
  test('have ids and places written 1.0, and NA for someone who was away', async () => {
    const file = table(
      'match,player,place,score',
      '1.0,Ada,2.0,9',
      '1,Ben,1.0,3',
      '1.0,Cleo,NA,NA',
      '2.0,Ada,NA,NA',
      '2.0,Ben,NA,NA',
    );
    expect(await seats(file, GO)).toEqual(['Ada=9 Ben=3*', 'Ada Ben']);
  });

  test('may number their players, beside a winner of 1 or 0', async () => {
    expect(await seats(long('player,score,winner', '1,5,0', '2,5,1'))).toEqual(['1=5 2=5*']);
  });

  test('win as a team, whether one member is marked or the team is named', async () => {
    const rows = (marks) => ['Ada,Red', 'Ben,Blue', 'Cleo,Red'].map((row, at) => `${row},${marks[at]}`);
    for (const marks of [['x', '', ''], Array(3).fill('Red')])
      expect(await seats(long('player,team,winner', ...rows(marks)))).toEqual(['Ada* Ben Cleo*']);
  });

  test('are not teams where each has a colour of their own', async () => {
    expect((await readAny(long('player,team,score', 'Ada,Red,1', 'Ben,Blue,2'))).plays[0].kind).toBeUndefined();
  });

  test('sorted by player pair first with first where a night has two matches', async () => {
    expect(await seats(long('player,score', 'Ada,1', 'Ada,5', 'Ben,2', 'Ben,4'))).toEqual([
      'Ada=1 Ben=2*',
      'Ada=5* Ben=4',
    ]);
  });

  test('of two tables that play one game on one night stay apart', async () => {
    const file = long('player,score', 'Ada,1', 'Ben,2', 'Ada,1', 'Ben,2', 'Cleo,3', 'Dev,4').replace(
      /Go(,Ada,1\n.*)Go(,Ben,2\n.*Cleo)/,
      'Uno$1Uno$2',
    );
    expect(await seats(file)).toEqual(['Ada=1 Ben=2*', 'Ada=1 Ben=2*', 'Cleo=3 Dev=4*']);
  });

  test('end a match at a blank row, unless that leaves one row alone', async () => {
    const cut = await readAny(long('player,score', 'Ada,1', 'Ben,2', '', 'Cleo,3', 'Dev,4'));
    expect([cut.seats.length, cut.warnings]).toEqual([2, [expect.stringMatching(/^Row 5: .*blank row/)]]);
    expect(await seats(long('player,score', 'Ada,1', '', 'Ben,2', '', 'Cleo,3', '', 'Dev,4'))).toHaveLength(1);
    expect(await seats(long('player,score', 'Ada,1', 'Ben,2', '', 'Cleo,3'))).toHaveLength(1);
  });

  test('may have a rank that is only the turn order', async () => {
    const { seats, warnings } = await readAny(long('player,rank,score', 'Ada,1,5', 'Ben,2,9', 'Ada,2,3', 'Ben,1,8'));
    expect([seats, warnings]).toEqual([
      ['Ada=5 Ben=9*', 'Ada=3 Ben=8*'],
      [expect.stringMatching(/“rank”.*turn order/)],
    ]);
  });

  test('keep a rank that follows the scores, and warn where it follows the lowest', async () => {
    expect(await readAny(long('player,rank,score', 'Ada,2,9', 'Ben,1,9'))).toMatchObject({
      seats: ['Ada=9 Ben=9*'],
      warnings: [],
    });
    const { seats, warnings } = await readAny(long('player,rank,score', 'Ada,1,5', 'Ben,2,9'));
    expect([seats, warnings]).toEqual([['Ada=5* Ben=9'], [expect.stringMatching(/^Row 2.*higher score/)]]);
  });
});

test.each([
  ['2019', '2019-01-01', /only a year/],
  ['2019.0', '2019-01-01', /only a year/],
  ['March 2019', '2019-03-01', /only a month/],
])('the date %s is %s, with a warning', async (written, date, warning) => {
  const { plays, warnings } = await readAny(`date,game,Ada\n${written},Go,1`);
  expect([plays[0].date, warnings]).toEqual([date, [expect.stringMatching(warning)]]);
});

describe('one bad cell costs that cell or row', () => {
  const good = table('date,game,player,score,place,winner', '2026-11-06,Go,Ada,1,,', '2026-11-06,Go,Ben,2,,');

  test.each([
    ['2026-11-06,Go,Cleo,lots,,', 'bad-score', 'Ada=1 Ben=2* Cleo'],
    ['2026-11-06,Go,Cleo,"1,200",,', 'ambiguous-number', 'Ada=1 Ben=2 Cleo=1200*'],
    ['2026-11-06,Go,Cleo,0,,Zed', 'bad-winner', 'Ada=1 Ben=2* Cleo=0'],
    ['soon,Go,Cleo,3,,', 'bad-date', 'Ada=1 Ben=2*'],
    ['2026-11-06,,Cleo,3,,', 'missing-game', 'Ada=1 Ben=2*'],
    ['2026-11-06,Go,,3,,', 'missing-player', 'Ada=1 Ben=2*'],
    ['2026-11-06,Go,Cleo,3,5,,x', 'extra-cells', 'Ada=1 Ben=2*'],
    ['2026-11-06,Go,Cl', 'short-row', 'Ada=1 Ben=2*'],
    ['2026-11-06,Go,"Ace" Dev,3,,\n2026-11-06,Go,"Cleo",0,,', 'broken-quotes', 'Ada=1 Ben=2* Cleo=0'],
    ['2026-11-06,Go,"Dev,3,,\n2026-11-06,Go,Cleo,0,,', 'broken-quotes', 'Ada=1 Ben=2* Cleo=0'],
    ['date,player,game', 'second-table', 'Ada=1 Ben=2*'],
  ])('%s, which readPlays refuses as %s', async (row, reason, rest) => {
    const { seats, warnings } = await readAny(table(good, row));
    expect(seats).toEqual([rest]);
    expect(warnings).toContainEqual(expect.stringMatching(/^Row 4: .*\. (The|It) .*\.$/));
    expect(refusal(table(good, row))).toMatch(new RegExp(`^${reason}: Row 4`));
  });

  test('and the file if nothing else is left', async () => {
    expect(await attempt('date,game,Ada\nsoon,Go,1')).toMatchObject({
      reason: 'bad-date',
      message: expect.stringMatching(/^Row 2/),
    });
  });

  test('a date in the other order is read so, and an even split asks', async () => {
    const file = (...dates) => table('date,game,Ada', ...dates.map((date) => `${date}/2026,Go,1`));
    const { plays } = await readAny(file('03/04', '04/13', '13/04', '14/04', '15/04', '16/04'));
    expect(plays.slice(0, 2).map(({ date }) => date)).toEqual(['2026-04-03', '2026-04-13']);
    expect(await attempt(file('03/04', '04/13', '13/04'))).toMatchObject({ reason: 'mixed-dates', needs: 'dateOrder' });
  });
});

test.each([
  ['Ada,Ben', ['1,2']],
  ['player,score', ['Ada,1', 'Ben,2']],
])('reading under %s stops at the limit of matches', (columns, match) => {
  const rows = match.map((row) => `2026-12-18,Go,${row}`.split(','));
  let read = 0;
  function eachRowBelow(visit) {
    while (read < 300_000 && visit({ number: read + 2, cells: rows[read % rows.length] })) read++;
    return null;
  }
  const header = { number: 1, cells: `date,game,${columns}`.split(','), separator: ',', eachRowBelow };
  expect([readTable([[header]], {}, {}).reason, read]).toEqual(['too-many-matches', 100_000 * rows.length]);
});
