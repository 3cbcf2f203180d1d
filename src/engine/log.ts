import type { CorrectionLine, Line, StepLine } from './line';
import { applyEntries, type Opening, type Position, type RuleSet, startPosition } from './position';

/** A step that stands, linked to the one before, so that adding one costs the same however long the match is. */
export interface Step extends StepLine {
  /** The number of its line. */
  readonly id: number;
  readonly corrected: boolean;
  readonly before: Position;
  readonly after: Position;
  readonly previous: Step | null;
}

/** The match after something that a person did, with the way back. */
export interface UndoPoint {
  readonly last: Step | null;
  /** What Undo takes back: a step, or the correction of one. Null at the start. */
  readonly change: { readonly kind: 'step' | 'correction'; readonly step: Step } | null;
  /** Whether anyone has seen a hidden card or a roll since the older version. */
  readonly revealing: boolean;
  readonly older: UndoPoint | null;
}

/** A log, read up to some line. */
export interface MatchLog {
  readonly start: Position;
  /** How many lines it has read, and so the number of the next. */
  readonly length: number;
  readonly current: UndoPoint;
  /** What Redo brings back; the next is last. */
  readonly undone: readonly UndoPoint[];
}

export function openLog(ruleSet: RuleSet, opening: Opening, lines: readonly Line[] = []): MatchLog {
  const empty: MatchLog = {
    start: startPosition(ruleSet, opening),
    length: 0,
    current: { last: null, change: null, revealing: false, older: null },
    undone: [],
  };
  return lines.reduce((log, line) => append(ruleSet, log, line), empty);
}

export function positionOf(log: MatchLog): Position {
  return log.current.last?.after ?? log.start;
}

/** The steps that stand, oldest first. */
export function stepsOf(log: MatchLog): Step[] {
  const steps: Step[] = [];
  for (let step = log.current.last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

/** Reads one more line. It does not judge, so a later fix to a rule cannot refuse an old match. */
export function append(ruleSet: RuleSet, log: MatchLog, line: Line): MatchLog {
  const { current, undone } = log;
  const read = { ...log, length: log.length + 1 };
  switch (line.kind) {
    case 'step':
      return { ...read, current: withStep(ruleSet, log, line), undone: [] };
    case 'correction':
      return { ...read, current: withCorrection(ruleSet, log, line), undone: [] };
    case 'undo':
      return current.older ? { ...read, current: current.older, undone: [...undone, current] } : read;
    case 'redo':
      return { ...read, current: undone.at(-1) ?? current, undone: undone.slice(0, -1) };
  }
}

function withStep(ruleSet: RuleSet, log: MatchLog, line: StepLine): UndoPoint {
  const { current } = log;
  const before = positionOf(log);
  const after = applyEntries(ruleSet, before, line.entries);
  const last: Step = { ...line, id: log.length, corrected: false, before, after, previous: current.last };
  const revealing = line.entries.some((entry) => ruleSet.dealer?.reveals(entry));
  return line.automatic
    ? { ...current, last, revealing: current.revealing || revealing }
    : { last, change: { kind: 'step', step: last }, revealing, older: current };
}

function withCorrection(ruleSet: RuleSet, log: MatchLog, line: CorrectionLine): UndoPoint {
  const steps = stepsOf(log);
  const at = steps.findIndex((step) => step.id === line.step);
  const wrong = steps[at];
  if (!wrong) return log.current;
  const right: Step = {
    ...wrong,
    entries: line.entries,
    overruled: line.overruled,
    corrected: true,
    after: applyEntries(ruleSet, wrong.before, line.entries),
  };
  const last = steps.slice(at + 1).reduce((previous, step) => {
    const before = previous.after;
    return { ...step, previous, before, after: applyEntries(ruleSet, before, step.entries) };
  }, right);
  return { last, change: { kind: 'correction', step: wrong }, revealing: false, older: log.current };
}
