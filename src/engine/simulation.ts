import * as v from 'valibot';
import { type Action, decide } from './action';
import { botAction } from './bots';
import type { BotLevel } from './dealer';
import { winnersOf } from './places';
import { type Position, type RuleSet, startPosition } from './position';
import type { Random } from './random';
import type { Outcome } from './referee';
import type { Seat } from './table';

/** Far more than any real match needs. A match that reaches it counts as unfinished. */
const MOST_MOVES = 100_000;

export interface SimulationTotals {
  readonly matches: number;
  readonly finished: number;
  /** By seat; a shared win is split. */
  readonly wins: readonly number[];
  readonly moves: number;
}

/** Plays matches among bots under the default rules, rotating the starter. */
export function simulate(
  ruleSet: RuleSet,
  bots: readonly BotLevel[],
  matches: number,
  random: Random,
): SimulationTotals {
  let totals: SimulationTotals = { matches, finished: 0, wins: bots.map(() => 0), moves: 0 };
  for (let match = 0; match < matches; match++) {
    const { outcome, moves } = playOut(ruleSet, bots, match % bots.length, random);
    const winners = winnersOf(outcome?.places ?? []);
    totals = {
      matches,
      finished: totals.finished + (outcome ? 1 : 0),
      wins: totals.wins.map((wins, seat) => wins + (winners.includes(seat) ? 1 / winners.length : 0)),
      moves: totals.moves + moves,
    };
  }
  return totals;
}

function playOut(
  ruleSet: RuleSet,
  bots: readonly BotLevel[],
  starter: Seat,
  random: Random,
): { outcome: Outcome | null; moves: number } {
  const { referee, dealer } = ruleSet;
  const world = { random, now: 0 };
  const options = v.parse(referee.options, {});
  let position: Position = startPosition(ruleSet, {
    seats: bots.length,
    starter,
    options,
    deck: dealer && v.parse(dealer.setup, {}),
  });
  let moves = -1;
  for (let action: Action | null = { kind: 'deal' }; action && moves < MOST_MOVES; moves++) {
    const decision = decide(ruleSet, position, action, world);
    if (!decision.ok) throw new Error(`A bot's move was refused (${decision.reason}): ${JSON.stringify(action)}`);
    position = decision.value.position;
    action = botAction(ruleSet, position, bots, random);
  }
  return { outcome: referee.outcome(position.state), moves };
}
