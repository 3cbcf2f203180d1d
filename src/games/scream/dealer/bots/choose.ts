import type { BotLevel } from '../../../../engine/dealer';
import { pick, type Random, seededRandom } from '../../../../engine/random';
import type { Move } from '../moves';
import { type Bot, best } from './candidates';
import { casual } from './casual';
import { estimateTable } from './estimate';
import { expert } from './expert';
import { movesFor, playsFor, type Sight } from './plays';
import type { StrategyOf } from './strategy';

const STRATEGIES = { casual, expert };

/** Seeded from the cards, so that a bot keeps the same mood through the several moves that one play takes. */
function moodRandomOf({ view, memory }: Sight): Random {
  const seed = memory.values.reduce<number>((mixed, value) => Math.imul(mixed, 31) + (value ?? 0), view.deck.count);
  return seededRandom(seed + memory.pastClaims.length);
}

/** A bot for one decision. */
export function botWith(strategyOf: StrategyOf, sight: Sight): Bot {
  const estimate = estimateTable(sight.view, sight.memory);
  const strategy = strategyOf(estimate, moodRandomOf(sight));
  return { ...estimate, ...strategy, currentCost: strategy.cost(estimate.own), candidatesByAction: new Map() };
}

/** The next move towards the best play. */
export function chooseMove(level: Exclude<BotLevel, 'random'>, sight: Sight, random: Random): Move {
  const { view, moves } = sight;
  if (view.stage.kind === 'arrange' || moves.length === 1) return moves[0] ?? { type: 'ready' };
  const play = best(playsFor(botWith(STRATEGIES[level], sight), moves));
  return (play && movesFor(play, view)[0]) ?? pick(moves, random);
}
