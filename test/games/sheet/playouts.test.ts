import { range } from '../../../src/engine/lists';
import { pick } from '../../../src/engine/random';
import { sheet } from '../../../src/games/sheet';
import { firstByScore } from '../../../src/games/sheet/rules/outcome';
import { openRound, stillToScore } from '../../../src/games/sheet/rules/scores';
import { refereePlayouts } from '../playouts';

const options = (random, seats) => ({
  title: '',
  kind: pick(['individual', 'teams', 'teams', 'cooperative'], random),
  lowestWins: random(2) === 0,
  pickWinner: random(8) === 0,
  target: pick([null, 60.5], random),
  categories: pick([[], [], ['Sheep', 'Fields', 'Bonus'], ['Bonus', 'Sheep']], random),
  memberScores: random(2) === 0,
  takesTurns: random(2) === 0,
  teams: range(seats).map(() => random(3)),
});

refereePlayouts(sheet, {
  matches: 8,
  options,
  taps(state, random) {
    const round = openRound(state);
    const score = (box) => ({ type: 'scored', ...box, points: random(8) === 0 ? null : (random(4000) - 1000) / 100 });
    const mayEnd = round >= 8 || stillToScore(state).length === 0 || state.options.pickWinner;
    return [
      ...stillToScore(state).map((seat) => score({ round, seat })),
      score({ round: random(round + 1), seat: pick(state.table.order, random) }),
      ...(random(10) === 0 ? [{ type: 'options-changed', options: options(random, state.table.order.length) }] : []),
      ...(mayEnd ? [{ type: 'finished', winners: pick(firstByScore(state), random).seats }] : []),
    ];
  },
});
