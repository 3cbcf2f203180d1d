import * as v from 'valibot';
import { type Action, decide } from './action';
import { botAction } from './bots';
import type { CharacterId } from './characters';
import type { BotLevel } from './dealer';
import { addToCount } from './lists';
import { winnersOf } from './places';
import { type PlayedStep, type RuleSet, startPosition } from './position';
import type { Random } from './random';
import type { Seat } from './table';

/** Far more than any real match needs. A match that reaches it counts as unfinished. */
const MOST_MOVES = 100_000;

export interface SimulationTotals {
  readonly matches: number;
  readonly finished: number;
  /** By seat; a shared win is split. */
  readonly wins: readonly number[];
  readonly moves: number;
  /** The sums of what the game's bots count. */
  readonly counts: Readonly<Record<string, number>>;
}

/** Plays matches among bots under the default rules, rotating the starter. */
export function simulate(
  ruleSet: RuleSet,
  bots: readonly BotLevel[],
  matches: number,
  random: Random,
): SimulationTotals {
  let totals = { matches, finished: 0, wins: bots.map(() => 0), moves: 0 };
  const counts = new Map<string, number>();
  for (let match = 0; match < matches; match++) {
    const steps = playOut(ruleSet, bots, match % bots.length, random);
    const state = steps.at(-1)?.after.state;
    const outcome = state && ruleSet.referee.outcome(state);
    const winners = winnersOf(outcome?.places ?? []);
    totals = {
      matches,
      finished: totals.finished + (outcome ? 1 : 0),
      wins: totals.wins.map((wins, seat) => wins + (winners.includes(seat) ? 1 / winners.length : 0)),
      moves: totals.moves + steps.length - 1,
    };
    const counted = state && ruleSet.dealer?.bots?.countsOf?.(state);
    for (const [name, count] of Object.entries(counted ?? {})) addToCount(counts, name, count);
  }
  return { ...totals, counts: Object.fromEntries(counts) };
}

/** The steps of one match among bots. The first is the deal. */
export function playOut(
  ruleSet: RuleSet,
  bots: readonly BotLevel[],
  starter: Seat,
  random: Random,
  characters: readonly CharacterId[] = [],
): PlayedStep[] {
  const { referee, dealer } = ruleSet;
  const world = { random, now: 0 };
  const options = v.parse(referee.options, {});
  let before = startPosition(ruleSet, {
    seats: bots.length,
    starter,
    options,
    deck: dealer && v.parse(dealer.setup, {}),
  });
  const steps: PlayedStep[] = [];
  for (let action: Action | null = { kind: 'deal' }; action && steps.length <= MOST_MOVES; ) {
    const decision = decide(ruleSet, before, action, world);
    if (!decision.ok) throw new Error(`A bot's move was refused (${decision.reason}): ${JSON.stringify(action)}`);
    const { entries, position: after } = decision.value;
    steps.push({ before, entries, after });
    before = after;
    action = botAction(ruleSet, after, bots, random, characters);
  }
  return steps;
}
