import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Seat, SeatSchema } from '../../../engine/table';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import { referee } from '../rules';
import { atTarget, boxOf, hasScores, openRound } from '../rules/scores';
import type { Scored, ScoreSheet, SheetTypes } from '../rules/sheet';
import { columnOf, isAgainstTheGame } from '../rules/sides';
import { typedSum } from './typed-sum';

/** One cell of the sheet. Where several players share it, `seat` is any of theirs. */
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
  /** Ends the match, or asks who won if the scores cannot tell. */
  finish(): void;
  readonly askingWhoWon: boolean;
  playOn(): void;
}

export interface SheetProps {
  readonly match: TableMatch<SheetTypes>;
  readonly writer: ScoreWriter;
}

/** Someone who has left has no empty box in the open round. */
export function hasBox(sheet: ScoreSheet, { round, seat }: Box): boolean {
  if (!sheet.rounds[round] || !sheet.table.order.includes(seat) || sheet.options.pickWinner) return false;
  return !columnOf(sheet, seat).left || boxOf(sheet, round, seat) !== undefined || round < openRound(sheet);
}

export function isSameBox(sheet: ScoreSheet, one: Box, other: Box | null | undefined): boolean {
  return one.round === other?.round && columnOf(sheet, one.seat).seats.includes(other.seat);
}

export function useScoreWriter(match: TableMatch<SheetTypes>): ScoreWriter {
  const { state } = match;
  const [unconfirmed, setUnconfirmed] = useState<Scored | null>(null);
  const [askingWhoWon, askWhoWon] = useState(false);
  const stored = draftOf(match, DraftSchema);
  const draft = stored && hasBox(state, stored) ? stored : null;

  function enter({ round, seat }: Box, points: number | null): boolean {
    const event: Scored = { type: 'scored', round, seat, points };
    const endsTheMatch = round < openRound(state) && atTarget(referee.apply(state, event)).length > 0;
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
      if (box && isSameBox(state, box, draft)) return;
      const points = draft && typedSum(draft.text);
      if (draft && points !== null) enter(draft, points);
      match.setDraft(box && { ...box, text: '' });
    },
    finish() {
      if (isAgainstTheGame(state) || !hasScores(state)) askWhoWon(true);
      else match.tap({ type: 'finished' });
    },
    askingWhoWon,
    playOn: () => askWhoWon(false),
  };
}
