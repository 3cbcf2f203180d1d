import { expect, test } from 'vitest';
import { findMelds } from '../../../src/games/scrummy/rules';
import { nearestMeld, whyNot } from '../../../src/games/scrummy/rules/near-miss';
import { PATTERNS } from '../../../src/games/scrummy/rules/patterns';
import { scrummyScreens } from '../../../src/games/scrummy/ui';
import { fitsText, fixText, notAMeldText, rollText } from '../../../src/games/scrummy/ui/meld/wording';
import { meldName, patternWords } from '../../../src/games/scrummy/ui/pattern-words';
import { spokenCall } from '../../../src/games/scrummy/ui/spoken-calls';
import { describe } from '../../../src/games/scrummy/ui/wording';
import { ADA, BEN, layOffPlay, meldPlay, scrummy } from './table';

const name = (seat) => ['Ada', 'Ben', 'Cleo', 'Dev'][seat];

test('the caption on Home says who has the most points, once anyone has some', () => {
  expect(scrummyScreens.caption({ reached: 0, goal: 200 }, name)).toBe('The match ends at 200');
  expect(scrummyScreens.caption({ reached: 90, goal: 200, seat: BEN }, name)).toBe('Ben has 90; the match ends at 200');
});

test('the log tells each event in a whole sentence', () => {
  const { state } = scrummy().meld(ADA, BEN, 7, [4, 5, 6]);
  const events = [
    { type: 'rolled', seat: ADA, roll: 7 },
    { type: 'rolled', seat: ADA, roll: 18 },
    meldPlay(state, ADA, BEN, 2, [2, 4, 6]),
    layOffPlay(state, ADA, 0, [7, 8]),
    { type: 'proposed', play: meldPlay(state, ADA, BEN, 12, [12, 3, 19], 'my birthday') },
    { type: 'points-added', seat: BEN, points: 1 },
    { type: 'points-added', seat: BEN, points: -4 },
  ];
  expect(events.map((event) => describe(event, state, name))).toEqual([
    'Ada rolled a 7',
    'Ada rolled an 18',
    'Ada laid 2 4 6 (steps of 2) on Ben',
    'Ada laid off 7 8 on Ben',
    'Ada asked to lay 12 3 19 (“my birthday”) on Ben',
    'Ben got 1 point',
    'Ben had 4 points taken off',
  ]);
});

test('the log tells a newcomer from someone who comes back', () => {
  const { state } = scrummy({ seats: 3 }).add(ADA, 90).add(BEN, 12).tap({ type: 'left', seat: BEN });
  expect([BEN, 3].map((seat) => describe({ type: 'joined', seat, after: ADA }, state, name))).toEqual([
    'Ben came back with 12 points, and gets 7 cards',
    'Dev joined with 90 points, and gets 7 cards',
  ]);
});

test('the calls say the roll, who takes how many points, the verdict and the last turn', () => {
  const call = (table, ...events) =>
    spokenCall({ events, state: events.reduce((sofar, event) => sofar.tap(event), table).state }, table.state, name);
  const ended = { type: 'turn-ended', seat: ADA, next: BEN };
  const asked = scrummy().meld(ADA, BEN, 12, [12, 3, 19], 'my birthday');
  expect([
    call(scrummy(), ended, { type: 'rolled', seat: BEN, roll: 9 }),
    call(scrummy(), ended),
    call(scrummy(), { type: 'die-rolled', roll: 9 }),
    call(scrummy(), meldPlay(scrummy().state, ADA, BEN, 7, [4, 5, 6])),
    call(asked, { type: 'ruled', accepted: true }),
    call(asked, { type: 'ruled', accepted: false }),
    call(scrummy(), { type: 'points-added', seat: BEN, points: 205 }),
    call(scrummy().add(BEN, 205), ended),
    call(scrummy().add(BEN, 20), { type: 'joined', seat: 4, after: ADA }),
  ]).toEqual([
    'Ben, 9',
    'Ben’s turn',
    '9',
    'Ben takes 15 points',
    'Accepted. Ben takes 34 points',
    'Rejected',
    'Ben takes 205 points. Ben has reached 200. This is the last turn.',
    null,
    null,
  ]);
});

test('a lay-off whose meld was struck out is not said to be allowed by the table', () => {
  const layOff = layOffPlay(scrummy().meld(ADA, BEN, 7, [4, 5, 6]).state, ADA, 0, [7]);
  const overruled = meldPlay(scrummy().state, ADA, BEN, 7, [6, 7, 8]);
  expect([layOff, overruled].map((play) => meldName(scrummy().force(play).state.melds[0]))).toEqual([
    'laid off on a meld that was struck out',
    'allowed by the table',
  ]);
});

test('typed cards are told how they fit the roll, or why not and what would', () => {
  expect(rollText(findMelds(7, [4, 5, 6])[0], 7)).toBe('It leads up to the 7 that was rolled.');
  expect(notAMeldText(whyNot(2, [18, 19, 20]), 2)).toBe('This pattern (a run) needs a roll of 17, 18 or 20.');
  expect(fixText(nearestMeld(7, [7, 8], [7, 8, 9]))).toBe('Add 9 to make 7 8 9 (a run)');
});

test('the cards that fit a meld read as cards, not as points', () => {
  expect(fitsText([[8], [12]])).toBe('an 8 or a 12');
  expect(fitsText([[1, 4], [5]])).toBe('1 4 or a 5');
  expect(fitsText([])).toBe('');
});

test('every pattern has a title of its own and a meaning', () => {
  const words = PATTERNS.map(({ id }) => patternWords(id));
  expect(new Set(words.map(({ title }) => title)).size).toBe(PATTERNS.length);
  expect(words.filter(({ meaning }) => !meaning)).toEqual([]);
});
