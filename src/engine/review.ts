import type { BotSeats } from './bots';
import { sightOf, type Verdict } from './coach';
import type { Dealer } from './dealer';
import { range } from './lists';
import { applyEntry, type PlayedStep, type Position, type RuleSet } from './position';
import { isPresent, type Seat } from './table';

const TURNING_POINTS = 3;

/** A step of a match. Its number is its place among the steps that count. */
export interface ReviewedStep extends PlayedStep {
  /** Made by a bot or the dealer. */
  readonly automatic?: boolean;
}

export interface JudgedMove {
  readonly step: number;
  /** Just before the move. */
  readonly position: Position;
  readonly verdict: Verdict;
}

/** In a game whose moves are not graded: a step that changed how the seat stood. */
export interface Swing {
  readonly step: number;
  /** Just after the step. */
  readonly position: Position;
  readonly change: number;
}

export type TurningPoint = JudgedMove | Swing;

export interface Review {
  readonly judged: readonly JudgedMove[];
  /** In the order of play. */
  readonly turningPoints: readonly TurningPoint[];
  /** How the seat stood at each of its turns and turning points. The last is after the last step. */
  readonly standings: readonly { readonly step: number; readonly value: number }[];
  /** The steps in which a bot or this seat made a false claim. Other people's bluffs stay theirs. */
  readonly bluffs: readonly { readonly step: number; readonly seat: Seat }[];
}

/** The seats that a person played at any time: those that end with one, and those that a bot took over. */
export function seatsPlayedByPeople({ coach }: Dealer, steps: readonly ReviewedStep[], bots: BotSeats): Seat[] {
  const entries = steps.flatMap((step) => (step.automatic ? [] : step.entries));
  const moved = new Set(entries.map((entry) => coach?.grading?.moveIn(entry)?.seat));
  return range(bots.length).filter((seat) => !bots[seat] || moved.has(seat));
}

/** What a person decided for this seat in one step, each judged by what the seat had seen by then. */
export function judgeStep(ruleSet: RuleSet, step: ReviewedStep, seat: Seat): Omit<JudgedMove, 'step'>[] {
  const { dealer } = ruleSet;
  const grading = dealer?.coach?.grading;
  if (!dealer || !grading || step.automatic) return [];
  const moves = step.entries.map((entry) => grading.moveIn(entry));
  const last = moves.findLastIndex((made) => made?.seat === seat);
  const judged: Omit<JudgedMove, 'step'>[] = [];
  let position = step.before;
  for (const [at, entry] of step.entries.slice(0, last + 1).entries()) {
    const made = moves[at];
    const verdict = made?.seat === seat && grading.judge(sightOf(dealer, position, seat), made.move);
    if (verdict) judged.push({ position, verdict });
    if (at < last) position = applyEntry(ruleSet, position, entry);
  }
  return judged;
}

/** Reviews a match for one seat. It yields after each step, so that a screen can spread the work over many frames. */
export function* reviewing(ruleSet: RuleSet, steps: readonly ReviewedStep[], seat: Seat): Generator<void, Review> {
  const { dealer } = ruleSet;
  const coach = dealer?.coach;
  if (!dealer || !coach) throw new Error('This match has no coach.');
  const standingAt = (position: Position): number => coach.standing(sightOf(dealer, position, seat));
  const isPlaying = ({ state }: Position): boolean => isPresent(state.table, seat);
  const judged: JudgedMove[] = [];
  const swings: Swing[] = [];
  const bluffs: { step: number; seat: Seat }[] = [];
  const standings = new Map<number, number>();

  if (coach.warmUp && steps[0]) yield* coach.warmUp(steps[0].before.state);
  for (const [step, played] of steps.entries()) {
    const { before, after } = played;
    judged.push(...judgeStep(ruleSet, played, seat).map((move) => ({ ...move, step })));
    const bluffer = coach.bluffer?.(after) ?? null;
    if (bluffer !== null && coach.bluffer?.(before) === null && (played.automatic || bluffer === seat))
      bluffs.push({ step, seat: bluffer });
    if (isPlaying(after)) {
      const beginsTurn = after.state.table.turn === seat && before.state.table.turn !== seat;
      if (standings.size === 0 || beginsTurn || step === steps.length - 1) standings.set(step, standingAt(after));
      const change = !coach.grading && isPlaying(before) ? standingAt(after) - standingAt(before) : 0;
      if (change !== 0) swings.push({ step, position: after, change });
    }
    yield;
  }

  const turningPoints = coach.grading ? weightiest(judged, coach.grading.smallestCost) : largest(swings);
  for (const { step, position } of turningPoints) standings.set(step, standingAt(position));
  return {
    judged,
    turningPoints: turningPoints.toSorted((one, other) => one.step - other.step),
    standings: [...standings].map(([step, value]) => ({ step, value })).sort((one, other) => one.step - other.step),
    bluffs,
  };
}

/** The costliest mistakes. Where there are too few, the decisions that were best by the widest margin. */
function weightiest(judged: readonly JudgedMove[], smallestCost: number): TurningPoint[] {
  const byCost = judged.toSorted((one, other) => other.verdict.cost - one.verdict.cost);
  const mistakes = byCost.filter(({ verdict }) => verdict.cost >= smallestCost);
  const goodMoves = byCost.filter(({ verdict }) => verdict.cost <= -smallestCost).reverse();
  return [...mistakes, ...goodMoves].slice(0, TURNING_POINTS);
}

/** Of equal swings the later count, as they decided more. */
function largest(swings: readonly Swing[]): TurningPoint[] {
  return swings.toSorted((one, other) => Math.abs(one.change) - Math.abs(other.change)).slice(-TURNING_POINTS);
}
