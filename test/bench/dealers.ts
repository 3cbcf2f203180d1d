import * as v from 'valibot';
import { decide } from '../../src/engine/action';
import { botAction } from '../../src/engine/bots';
import { startPosition } from '../../src/engine/position';
import { pick, seededRandom } from '../../src/engine/random';
import { findGame, GAMES } from '../../src/games';
import { matchesAmong, promptsOfFirstSeat } from '../games/characters';

const world = { random: seededRandom(1), now: 0 };

/** One four-seat match through the engine, as the app plays it. Gives the number of moves. */
async function playMatch(game, chooseAction) {
  const ruleSet = { referee: await game.loadReferee(), dealer: await game.loadDealer() };
  const [options, deck] = [ruleSet.referee.options, ruleSet.dealer.setup].map((schema) => v.parse(schema, {}));
  let position = decide(
    ruleSet,
    startPosition(ruleSet, { seats: 4, starter: 0, options, deck }),
    { kind: 'deal' },
    world,
  ).value.position;
  let moves = 0;
  for (; !ruleSet.referee.outcome(position.state); moves++) {
    position = decide(ruleSet, position, chooseAction(ruleSet, position), world).value.position;
  }
  return moves;
}

export async function expertTimes(id, matches) {
  const times = [];
  for (let match = 0; match < matches; match++) {
    await playMatch(findGame(id), (ruleSet, position) => {
      const began = performance.now();
      const action = botAction(ruleSet, position, Array(4).fill('expert'), world.random);
      times.push(performance.now() - began);
      return action;
    });
  }
  return times;
}

function randomMove(ruleSet, position) {
  const { dealer } = ruleSet;
  const [seat] = dealer.waitingFor(position);
  // Nobody has a move while a vote is open.
  if (seat === undefined) return botAction(ruleSet, position, Array(4).fill('random'), world.random);
  return { kind: 'move', moves: [{ seat, move: pick(dealer.moves(position, seat), world.random) }] };
}

export async function movesPerSecond() {
  const rates = [];
  for (const game of GAMES.filter(({ loadDealer }) => loadDealer)) {
    const began = performance.now();
    let moves = 0;
    while (performance.now() - began < 3000) moves += await playMatch(game, randomMove);
    rates.push([game.name, moves / ((performance.now() - began) / 1000)]);
  }
  return rates;
}

/** By table: how often the first seat of Scream! is asked about a claim for each turn of its own, with and without sparing. */
export async function promptsForEachTurn(tables, matches) {
  const game = findGame('scream');
  const ruleSet = { referee: await game.loadReferee(), dealer: await game.loadDealer() };
  return tables.map((table) => {
    const { turns, claims, spared } = promptsOfFirstSeat(ruleSet, matchesAmong(ruleSet, table, matches));
    return [table, claims.length / turns, (claims.length - spared.length) / turns];
  });
}
