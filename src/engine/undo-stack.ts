import type { CorrectionLine, Line, StepLine } from './line';

/** A step or correction line that has not been undone, linked to the one before it. */
export interface ActiveLine {
  /** Its number in the log. */
  readonly id: number;
  readonly line: StepLine | CorrectionLine;
  readonly previous: ActiveLine | null;
}

/** What one Undo took back: the top of the stack as it was, linked to what the Undo before took back. */
interface Undone {
  readonly top: ActiveLine;
  readonly previous: Undone | null;
}

/** Which lines of a log count. It holds no positions, so each line adds one small object to it at most. */
export interface UndoStack {
  readonly top: ActiveLine | null;
  readonly undone: Undone | null;
}

export const EMPTY_STACK: UndoStack = { top: null, undone: null };

/** A step's line, with the entries of its latest correction if it has one. */
export interface CorrectedStep extends StepLine {
  /** The number of its line. */
  readonly id: number;
  readonly corrected: boolean;
}

/** The stack after line number `id`. A correction of a step that is not in the stack is ignored. */
export function withLine(stack: UndoStack, line: Line, id: number): UndoStack {
  const { top, undone } = stack;
  switch (line.kind) {
    case 'step':
      return { top: { id, line, previous: top }, undone: null };
    case 'correction':
      return { top: hasStep(top, line.step) ? { id, line, previous: top } : top, undone: null };
    case 'undo': {
      const manual = lastManualLine(top);
      return top && manual ? { top: manual.previous, undone: { top, previous: undone } } : stack;
    }
    case 'redo':
      return undone ? { top: undone.top, undone: undone.previous } : stack;
  }
}

function hasStep(top: ActiveLine | null, id: number): boolean {
  let active = top;
  while (active && active.id > id) active = active.previous;
  return active?.id === id && active.line.kind === 'step';
}

/** The latest line that a person made. Undo takes it back, with the automatic steps after it. */
export function lastManualLine(top: ActiveLine | null): ActiveLine | null {
  let active = top;
  while (active?.line.kind === 'step' && active.line.automatic) active = active.previous;
  return active;
}

/** The id of the step that a line adds or corrects. */
export function stepIdOf({ id, line }: ActiveLine): number {
  return line.kind === 'step' ? id : line.step;
}

/** The lines from number `from` on, oldest first. */
export function linesFrom(top: ActiveLine | null, from: number): ActiveLine[] {
  const lines: ActiveLine[] = [];
  for (let active = top; active && active.id >= from; active = active.previous) lines.push(active);
  return lines.reverse();
}

/** The steps from id `from` on, oldest first. */
export function stepsFrom(top: ActiveLine | null, from: number): CorrectedStep[] {
  const steps = new Map<number, CorrectedStep>();
  for (const { id, line } of linesFrom(top, from)) {
    if (line.kind === 'step') steps.set(id, { ...line, id, corrected: false });
    else {
      const step = steps.get(line.step);
      if (step) steps.set(step.id, { ...step, entries: line.entries, overruled: line.overruled, corrected: true });
    }
  }
  return [...steps.values()];
}

/** The id of the first step that differs between a stack and the stack one line later; Infinity if none does. */
export function firstChangedStep(one: UndoStack, other: UndoStack): number {
  const [shorter, longer] = (one.top?.id ?? -1) < (other.top?.id ?? -1) ? [one.top, other.top] : [other.top, one.top];
  return linesFrom(longer, (shorter?.id ?? -1) + 1).reduce((first, line) => Math.min(first, stepIdOf(line)), Infinity);
}
