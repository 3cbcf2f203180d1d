import type { Line } from './line';
import { applyEntries, type Opening, type Position, type RuleSet, startPosition } from './position';
import {
  type ActiveLine,
  type CorrectedStep,
  EMPTY_STACK,
  firstChangedStep,
  lastManualLine,
  linesFrom,
  stepIdOf,
  stepsFrom,
  type UndoStack,
  withLine,
} from './undo-stack';

/** A step that counts, linked to the one before, so that adding one costs the same however long the match is. */
export interface Step extends CorrectedStep {
  readonly before: Position;
  readonly after: Position;
  readonly previous: Step | null;
}

/** Something that a person did, and that Undo or Redo acts on. A correction gives the step as it was before. */
export interface Change {
  readonly kind: 'step' | 'correction';
  readonly step: Step;
}

/** The match as it is, and what Undo would do to it. */
interface UndoPoint {
  readonly last: Step | null;
  /** What Undo takes back. Null at the start. */
  readonly change: Change | null;
  /** Whether anyone saw a hidden card or a roll in the steps that Undo takes back. */
  readonly revealing: boolean;
}

/**
 * A log, read up to some line. Only the steps that count have positions: undoing or redoing a correction replays the
 * steps after it, because keeping both sets would cost memory for every correction times every step.
 */
export interface MatchLog {
  readonly start: Position;
  /** How many lines it has read, and so the number of the next. */
  readonly length: number;
  readonly current: UndoPoint;
  /** What Redo brings back. */
  readonly redoable: Change | null;
  readonly stack: UndoStack;
}

/** Works out which lines count before it replays any, so each step is applied once, however many were corrected. */
export function openLog(ruleSet: RuleSet, opening: Opening, lines: readonly Line[] = []): MatchLog {
  const read = {
    start: startPosition(ruleSet, opening),
    length: lines.length,
    stack: lines.reduce(withLine, EMPTY_STACK),
  };
  return replay(ruleSet, read, null, 0);
}

/** Reads one more line. It does not check the rules, so a later fix to a rule cannot refuse an old match. */
export function append(ruleSet: RuleSet, log: MatchLog, line: Line): MatchLog {
  const stack = withLine(log.stack, line, log.length);
  const from = firstChangedStep(log.stack, stack);
  return replay(ruleSet, { start: log.start, length: log.length + 1, stack }, stepBefore(log.current.last, from), from);
}

export function positionOf(log: MatchLog): Position {
  return log.current.last?.after ?? log.start;
}

/** The steps that count, oldest first. */
export function stepsOf(log: MatchLog): Step[] {
  const steps: Step[] = [];
  for (let step = log.current.last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

function stepBefore(last: Step | null, id: number): Step | null {
  let step = last;
  while (step && step.id >= id) step = step.previous;
  return step;
}

/** Applies the steps from id `from` on. `kept` is the last step before them. */
function replay(
  ruleSet: RuleSet,
  read: Pick<MatchLog, 'start' | 'length' | 'stack'>,
  kept: Step | null,
  from: number,
): MatchLog {
  const { top, undone } = read.stack;

  function applyStep(previous: Step | null, step: CorrectedStep): Step {
    const before = previous?.after ?? read.start;
    return { ...step, before, after: applyEntries(ruleSet, before, step.entries), previous };
  }

  const last = stepsFrom(top, from).reduce(applyStep, kept);

  function changeBy(manual: ActiveLine | null): Change | null {
    if (!manual) return null;
    const { kind } = manual.line;
    const id = stepIdOf(manual);
    const applied = stepBefore(last, id + 1);
    if (kind === 'step' && applied?.id === id) return { kind, step: applied };
    const [step] = stepsFrom(kind === 'step' ? manual : manual.previous, id);
    return step ? { kind, step: applyStep(stepBefore(applied, id), step) } : null;
  }

  const manual = lastManualLine(top);
  const revealing = linesFrom(top, manual?.id ?? 0).some(
    ({ line }) => line.kind === 'step' && line.entries.some((entry) => ruleSet.dealer?.reveals(entry)),
  );
  return {
    ...read,
    current: { last, change: changeBy(manual), revealing },
    redoable: changeBy(lastManualLine(undone?.top ?? null)),
  };
}
