import { pick } from '../../../src/engine/random';
import { sheet } from '../../../src/games/sheet';
import { openRound, stillToScore } from '../../../src/games/sheet/rules/scores';
import { refereePlayouts } from '../playouts';

refereePlayouts(sheet, {
  options: (random) => ({ lowestWins: random(2) === 0, target: pick([null, 60.5], random) }),
  taps(state, random) {
    const round = openRound(state);
    const score = (box) => ({ type: 'scored', ...box, points: random(8) === 0 ? null : (random(4000) - 1000) / 100 });
    return [
      ...stillToScore(state).map((seat) => score({ round, seat })),
      score({ round: random(round + 1), seat: pick(state.table.order, random) }),
      ...(round >= 8 ? [{ type: 'finished' }] : []),
    ];
  },
});
