import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportCsv } from '../../src/features/data/csv/export';
import { changesNothing } from '../../src/features/data/merge/plan';
import { rank, ranksPeople } from '../../src/records/ranking';
import { splitResult } from '../../src/records/upgrade';
import { writeRecords } from '../../src/storage/everything';
import { Phone } from '../storage/phones';

// Statistics are worked out from results alone, so results that come back whole give the same statistics.

const NAMES = ['Ada', 'Ada', 'No', 'NA', 'Mum & Dad', '=1+1', 'Total', '7'];
const PLAYERS = NAMES.map((name, colour) => ({
  id: `p${colour}`,
  name,
  colour,
  archived: false,
  namesake: name === 'Ada',
}));
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const score = fc.option(fc.integer({ min: -20, max: 20 }).map((halves) => halves / 2));

const seat = fc.record({
  who: fc.constantFrom(
    {},
    {},
    {},
    { bot: 'casual' },
    { player: null },
    { player: null, name: 'Gus' },
    { player: null, bot: 'expert' },
    { player: null, name: 'Automa', automated: true },
  ),
  score,
  winner: fc.boolean(),
  team: fc.nat(2),
});

const result = fc
  .record({
    title: fc.constantFrom('Scream!', 'Golf', '', '1830', 'Stop, "Thief"'),
    night: fc.constantFrom('2026-03-04', '2026-04-03'),
    kind: fc.constantFrom(undefined, 'teams', 'cooperative', 'solo', 'none'),
    status: fc.constantFrom('played', 'played', 'ended-early', 'abandoned', 'ignored'),
    players: fc.shuffledSubarray(PLAYERS, { maxLength: 5 }),
    seats: fc.array(seat, { minLength: 5, maxLength: 5 }),
    picked: fc.boolean(),
    lowestWins: fc.boolean(),
    digital: fc.boolean(),
    minutes: fc.option(fc.integer({ min: 1, max: 900 }).map((quarters) => quarters / 4)),
    location: maybe(fc.constantFrom('The Anchor', '@home')),
    note: maybe(fc.constant('Close; loud, late')),
    starter: maybe(fc.constant(0)),
    categories: maybe(fc.constant(['Sheep', '2', '"Barns"'])),
    forfeit: maybe(
      fc.record({
        text: fc.constantFrom('', 'Dishes'),
        from: fc.constant([0]),
        to: fc.constant([]),
        paid: fc.boolean(),
      }),
    ),
  })
  .map(({ players, picked, starter, categories, forfeit, ...rest }) => {
    const isOurs = rest.title === 'Scream!';
    const seats = players.map(({ id }, at) => {
      const { who, team, ...seat } = rest.seats[at];
      return {
        player: id,
        ...who,
        ...seat,
        ...(rest.kind === 'teams' && { team }),
        ...(categories && { categoryScores: [seat.score, null, 0] }),
      };
    });
    const whole = { ...rest, game: isOurs ? 'scream' : 'sheet', lowestWins: isOurs || rest.lowestWins, seats };
    const finishes = rank(whole, picked || !ranksPeople(whole) ? 'picked' : 'by-score');
    const finished = seats.map((seat, at) => ({
      ...seat,
      ...(rest.status === 'abandoned' ? { place: null, winner: false } : finishes[at]),
    }));
    return { ...whole, seats: finished, ...(seats.length > 0 ? { starter, categories, forfeit } : { kind: 'none' }) };
  });

/** The history without what only names things: ids of players, numbers of teams, and times that only give the order. */
async function told(phone) {
  const people = [];
  const numbered = (list, item) => (list.includes(item) ? list.indexOf(item) : list.push(item) - 1);
  return (await phone.history()).map(({ at, sources, seats, ...result }) => {
    const teams = [];
    const person = (id) => id && `${phone.store.players.find(id).name} ${numbered(people, id)}`;
    return {
      ...result,
      seats: seats.map((seat) => ({ ...seat, player: person(seat.player), team: numbered(teams, seat.team) })),
    };
  });
}

test('every kind of result comes back from our CSV as it was, and is nothing new to the phone that wrote it', async () => {
  const property = fc.asyncProperty(fc.array(result, { minLength: 1, maxLength: 12, size: 'max' }), async (results) => {
    const [phone, erased] = [await Phone.open(), await Phone.open()];
    const matches = results.map((each, at) => splitResult({ ...each, id: String(at).padStart(32, 'a'), at: 100 - at }));
    await writeRecords(phone.store, { players: PLAYERS, matches });
    const { text } = await exportCsv(phone.store);
    await erased.bringIn(text);
    expect(await told(erased)).toEqual(await told(phone));
    expect(changesNothing(await phone.preview(text))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('an export of format 1 reads as it always has', async () => {
  const id = (number) => String(number).repeat(32);
  const phone = await Phone.open();
  await phone.bringIn(
    [
      '\ufeffdate,game,player,score,match,place,winner,guest,ignored',
      `2026-12-18,Golf,Ada,72,${id(1)},1,yes,no,no`,
      `2026-12-18,Golf,Player 2,80,${id(1)},2,no,yes,no`,
      `2026-12-18,Scream!,Ada,0,${id(2)},,no,no,yes`,
      `2026-12-18,Scream!,Bot 2,1,${id(2)},,no,yes,yes`,
      `2026-12-19,Score sheet,'=Ben,,${id(3)},1,yes,no,no`,
    ].join('\r\n'),
  );
  expect(await phone.results()).toEqual(['Ada 72*, (guest) 80', 'Ada 0, (guest) 1', '=Ben null*']);
  expect(
    (await phone.history()).map(({ title, status, lowestWins, kind }) => [title, status, lowestWins, kind]),
  ).toEqual([
    ['Golf', 'played', true, undefined],
    ['Scream!', 'ignored', true, undefined],
    ['', 'played', false, undefined],
  ]);
});
