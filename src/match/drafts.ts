import type { Line, StepLine } from '../engine/line';
import type { MatchLog } from '../engine/log';
import type { TableEvent } from '../engine/table';

const INTERRUPTIONS: ReadonlySet<string> = new Set<TableEvent['type']>([
  'joined',
  'left',
  'reseated',
  'way-changed',
  'ended-early',
  'abandoned',
]);

/** Whether a step came from the menu or from another phone, and so did not use what is being typed on this one. */
function isInterruption({ moveId, entries }: StepLine): boolean {
  return moveId !== undefined || entries.some(({ event }) => event && INTERRUPTIONS.has(event.type));
}

/** The step that a draft follows; -1 at the start. */
function lastPlayedStep(log: MatchLog): number {
  let step = log.current.last;
  while (step && isInterruption(step)) step = step.previous;
  return step?.id ?? -1;
}

/** Holds what was being typed when Undo or Redo moved away from it, until the match comes back to that step. */
export class DraftsByStep {
  readonly #drafts = new Map<number, unknown>();

  /** The draft to show once `line` has turned the log `before` into `after`. */
  draftAfter(line: Line, before: MatchLog, after: MatchLog, draft: unknown): unknown {
    if (line.kind === 'step' && !isInterruption(line)) this.#drafts.clear();
    else this.#drafts.set(lastPlayedStep(before), draft);
    return this.#drafts.get(lastPlayedStep(after)) ?? null;
  }
}
