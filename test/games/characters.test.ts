import { describe, expect, test } from 'vitest';
import { hintFor } from '../../src/engine/coach';
import { sum } from '../../src/engine/lists';
import { dealer as screamDealer } from '../../src/games/scream/dealer';
import { referee as screamReferee } from '../../src/games/scream/rules/referee';
import { dealer as scrummyDealer } from '../../src/games/scrummy/dealer';
import { referee as scrummyReferee } from '../../src/games/scrummy/rules/referee';
import { scores } from '../../src/games/scrummy/rules/state';
import { recordAgainst } from '../../src/records/statistics/against-bots';
import { result } from '../history/results';
import { eventsIn, matchesAmong, promptsOfFirstSeat } from './characters';

const TABLE = ['moss', 'wick', 'juniper', 'bram', 'pip'];
const [MOSS, WICK, JUNIPER, BRAM, PIP] = TABLE.keys();

describe('in Scream!', () => {
  const ruleSet = { referee: screamReferee, dealer: screamDealer };
  const matches = matchesAmong(ruleSet, TABLE, 15);
  const events = eventsIn(matches);
  const bySeat = (type, seatOf) =>
    TABLE.map((_, seat) => events.filter((event) => event.type === type && seatOf(event) === seat).length);

  test('Wick is caught bluffing most and Bram never, Juniper challenges most, and Pip screams whenever it may', () => {
    const caught = bySeat('challenged', ({ seat, bluff }) => bluff && seat);
    const challenges = bySeat('challenged', ({ challenger }) => challenger);
    expect(caught[WICK]).toBeGreaterThan(2 * caught[MOSS]);
    expect(caught[BRAM]).toBe(0);
    expect(Math.max(...challenges)).toBe(challenges[JUNIPER]);
    const chances = matches
      .flat()
      .filter(({ before }) => screamDealer.moves(before, PIP).some(({ type }) => type === 'scream'));
    expect(new Set(chances.map(({ entries }) => entries[0].seen.deed.type))).toEqual(new Set(['scream']));
  });

  test('a person is spared only claims that the coach would let stand, and is asked about the rest', () => {
    const { claims, spared } = promptsOfFirstSeat(ruleSet, matches);
    expect(new Set(spared.map(({ before }) => hintFor(screamDealer, before, MOSS).choice.kind))).toEqual(
      new Set(['pass']),
    );
    expect(spared.length).toBeLessThan(claims.length);
  });
});

test('in Scrummy each character picks its victim in its own way, and Bram lays no small meld', () => {
  const melds = matchesAmong({ referee: scrummyReferee, dealer: scrummyDealer }, TABLE, 4)
    .flat()
    .flatMap(({ before: { state }, entries: [{ event }] }) => (event?.type === 'melded' ? { ...event, state } : []));
  const laidBy = (seat, holds) => new Set(melds.filter((meld) => meld.seat === seat).map(holds));
  const rivalsOf = ({ seat, state }) => scores(state).toSpliced(seat, 1);
  const always = new Set([true]);
  expect(laidBy(MOSS, (meld) => scores(meld.state)[meld.to] === Math.min(...rivalsOf(meld)))).toEqual(always);
  expect(laidBy(WICK, (meld) => scores(meld.state)[meld.to] === Math.max(...rivalsOf(meld)))).toEqual(always);
  expect(
    laidBy(JUNIPER, ({ to, state }) => to === (state.plays.findLast((play) => play.to === JUNIPER)?.seat ?? to)),
  ).toEqual(always);
  expect(laidBy(BRAM, ({ meld }) => sum(meld.cards) >= 25)).toEqual(always);
  expect(laidBy(PIP, ({ to }) => to === MOSS)).toEqual(always);
});

test('a record against a character counts who finished ahead, in matches that both played to a result', () => {
  const withWick = (seats, more) => {
    const played = result('2026-12-18', 'Scrummy', seats, more);
    return { ...played, seats: played.seats.map((seat) => (seat.bot ? { ...seat, character: 'wick' } : seat)) };
  };
  const results = [
    withWick('ben* 1, ada 5, bot 9'),
    withWick('ben* 1, bot 5, ada 9'),
    withWick('guest 9, bot* 1'),
    withWick('ada* 1, bot 9', { status: 'abandoned' }),
  ];
  expect(recordAgainst(results, 'wick', 'ada')).toEqual({ ahead: 1, behind: 1 });
  expect(recordAgainst(results, 'wick', null)).toEqual({ ahead: 2, behind: 1 });
  expect(recordAgainst(results, 'moss', null)).toEqual({ ahead: 0, behind: 0 });
});
