import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Seat, SeatSchema } from '../../../engine/table';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import { typedNumber } from '../../../ui/typed-number';
import { referee } from '../rules';
import { openRound, type Scored, type ScoreSheet, type SheetTypes, targetReached } from '../rules/scores';

/** One player's cell in one round. */
export interface Box {
  readonly round: number;
  readonly seat: Seat;
}

const DraftSchema = v.object({ round: v.number(), seat: SeatSchema, text: v.string() });

/** The box that is being written, and what has been typed for it. */
export type Draft = v.InferOutput<typeof DraftSchema>;

export interface ScoreWriter {
  /** Null until a box is picked or typed in. */
  readonly draft: Draft | null;
  /** A change to an earlier round that would end the match waits here until it is confirmed. */
  readonly unconfirmed: Scored | null;
  confirm(agreed: boolean): void;
  /** Whether the score was written. */
  enter(box: Box, points: number | null): boolean;
  /** Goes to another box, or to none. As in a spreadsheet, leaving a box enters what was typed for it. */
  moveTo(box: Box | null): void;
}

export interface SheetProps {
  readonly match: TableMatch<SheetTypes>;
  readonly writer: ScoreWriter;
}

/** Someone who has left has no empty box in the open round. */
export function hasBox(sheet: ScoreSheet, { round, seat }: Box): boolean {
  const boxes = sheet.rounds[round];
  if (!boxes || !sheet.table.order.includes(seat)) return false;
  return boxes[seat] !== undefined || round < openRound(sheet) || !sheet.table.left.includes(seat);
}

export function useScoreWriter(match: TableMatch<SheetTypes>): ScoreWriter {
  const { state } = match;
  const [unconfirmed, setUnconfirmed] = useState<Scored | null>(null);
  const stored = draftOf(match, DraftSchema);
  const draft = stored && hasBox(state, stored) ? stored : null;

  function enter({ round, seat }: Box, points: number | null): boolean {
    const event: Scored = { type: 'scored', round, seat, points };
    const endsTheMatch = round < openRound(state) && targetReached(referee.apply(state, event));
    if (endsTheMatch) setUnconfirmed(event);
    return !endsTheMatch && match.tap(event);
  }

  return {
    draft,
    unconfirmed,
    enter,
    confirm(agreed) {
      setUnconfirmed(null);
      if (agreed && unconfirmed) match.tap(unconfirmed);
    },
    moveTo(box) {
      if (box && box.round === draft?.round && box.seat === draft.seat) return;
      const points = draft && typedNumber(draft.text);
      if (draft && points !== null) enter(draft, points);
      match.setDraft(box && { ...box, text: '' });
    },
  };
}
