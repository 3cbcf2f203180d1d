import * as v from 'valibot';
import { VoteSchema } from './ballot';
import type { Entry } from './dealer';
import type { RuleSet } from './position';
import type { Schema } from './referee';
import type { Refusal } from './result';
import { type Seat, SeatSchema } from './table';
import { tagged } from './tagged';

/** One tap, with all that followed from it. */
export interface StepLine {
  readonly kind: 'step';
  readonly at: number;
  readonly entries: readonly Entry[];
  /** The refusal that the table overruled. */
  readonly overruled?: Refusal;
  /** Made by a bot or the dealer. It is undone together with the person's step before it. */
  readonly automatic?: boolean;
  /** The id of the move from another phone that this step answers, so that a move sent twice is played once. */
  readonly moveId?: string;
  /** The seat on whose own phone it was entered. */
  readonly enteredBy?: Seat;
}

/** Replaces the entries of the step on line number `step`. With no entries, it strikes the step out. */
export interface CorrectionLine {
  readonly kind: 'correction';
  readonly at: number;
  readonly step: number;
  readonly entries: readonly Entry[];
  readonly overruled?: Refusal;
}

/** A line of the append-only log. Lines are numbered from 0. */
export type Line = StepLine | CorrectionLine | { readonly kind: 'undo' | 'redo'; readonly at: number };

export function lineSchema({ referee, dealer }: RuleSet): Schema<Line> {
  const at = v.pipe(v.number(), v.finite());
  const overruled = v.optional(
    v.object({ reason: v.string(), seat: v.optional(v.number()), number: v.optional(v.number()) }),
  );
  const entries = v.array(
    v.object({
      event: v.optional(referee.event),
      seen: v.optional(dealer?.seen ?? v.never()),
      secret: v.optional(dealer?.secret ?? v.never()),
      vote: v.optional(VoteSchema),
    }),
  );
  return tagged('kind', [
    v.object({
      kind: v.literal('step'),
      at,
      entries,
      overruled,
      automatic: v.optional(v.boolean()),
      moveId: v.optional(v.string()),
      enteredBy: v.optional(SeatSchema),
    }),
    v.object({ kind: v.literal('correction'), at, step: v.number(), entries, overruled }),
    v.object({ kind: v.picklist(['undo', 'redo']), at }),
  ]);
}
