import type { CharacterId } from '../../../../engine/characters';
import type { BotLevel } from '../../../../engine/dealer';
import { pick, type Random, seededRandom } from '../../../../engine/random';
import type { Move } from '../moves';
import { type Bot, best } from './candidates';
import { casual } from './casual';
import { STYLES } from './characters';
import { estimateTable } from './estimate';
import { expert } from './expert';
import { challengeStakes, movesFor, playsFor, type Sight } from './plays';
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
export function chooseMove(
  level: Exclude<BotLevel, 'random'>,
  sight: Sight,
  random: Random,
  character?: CharacterId,
): Move {
  const { view, moves } = sight;
  if (view.stage.kind === 'arrange' || moves.length === 1) return moves[0] ?? { type: 'ready' };
  const style = character && STYLES[character];
  const strategyOf: StrategyOf = (estimate, moodRandom) => {
    const usual = STRATEGIES[level](estimate, moodRandom);
    return { ...usual, ...style?.(usual) };
  };
  const play = best(playsFor(botWith(strategyOf, sight), moves));
  return (play && movesFor(play, view)[0]) ?? pick(moves, random);
}

/** How far the chance of a bluff must be below that at which a challenge would break even. */
const BEYOND_DOUBT = 0.12;

/** Letting a claim stand, where a challenge would clearly lose on average. */
export function obviousMove(sight: Sight): Move | null {
  const { stage } = sight.view;
  if (stage.kind !== 'challenge' || stage.undecided[0] !== sight.memory.seat) return null;
  const { bluff, ifRight, ifWrong } = challengeStakes(botWith(expert, sight), stage.claim);
  const generous = bluff === 0 ? 0 : bluff + BEYOND_DOUBT;
  return generous * ifRight + (1 - generous) * ifWrong < 0 ? { type: 'pass' } : null;
}
