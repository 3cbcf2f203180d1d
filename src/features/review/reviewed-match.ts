import { selectOrdinal, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import type { Coach } from '../../engine/coach';
import type { Step } from '../../engine/log';
import type { Position } from '../../engine/position';
import { type Review, reviewing } from '../../engine/review';
import type { Seat } from '../../engine/table';
import type { CoachScreens, CoachViewProps } from '../../game-kit/coach/coach-screens';
import type { LoadedGame } from '../../game-kit/loaded-game';
import type { Seating } from '../../game-kit/match-props';
import { runInSlices } from '../../platform/slices';
import { href } from '../../ui/navigation';
import { dotted } from '../../ui/words';

/** A finished digital match, and the seat for which it is reviewed. */
export interface ReviewedMatch {
  readonly id: string;
  readonly loaded: LoadedGame;
  readonly coach: Coach;
  readonly screens: CoachScreens;
  readonly seating: Seating;
  readonly steps: readonly Step[];
  readonly seat: Seat;
  /** The seats that only a bot ever played. A replay shows their cards. */
  readonly botSeats: readonly Seat[];
}

/** The review, once it is ready. Until then, the share of the steps that are done. */
export function useReview({ loaded, steps, seat }: ReviewedMatch): Review | number {
  const [review, setReview] = useState<Review | number>(0);
  useEffect(
    () => runInSlices(reviewing(loaded.ruleSet, steps, seat), setReview, (done) => setReview(done / steps.length)),
    [steps, seat],
  );
  return review;
}

export function viewProps(match: ReviewedMatch, position: Position, open: readonly Seat[] = []): CoachViewProps {
  const { coach, seating, seat } = match;
  return {
    match: { ...seating, state: position.state, lastStep: null, now: Date.now },
    seat,
    view: coach.view(position, seat, open),
  };
}

export function turningPointLink({ id, seat }: ReviewedMatch, index: number): string {
  return href('review', id, String(seat), String(index + 1));
}

export function stepLink({ id, seat }: ReviewedMatch, step: number): string {
  return href('review', id, String(seat), 'steps', String(step + 1));
}

/** "Your 4th turn · Round 2 of 3" */
export function whenText({ loaded, seating, steps, seat }: ReviewedMatch, step: number): string {
  const state = steps[step]?.before.state;
  if (!state) return '';
  const turns = steps.slice(0, step + 1).map(({ before }) => before.state.table.turn);
  const turn = turns.filter((whose, at) => whose === seat && turns[at - 1] !== seat).length;
  return dotted(
    state.table.turn === seat
      ? selectOrdinal(turn, {
          one: 'Your #st turn',
          two: 'Your #nd turn',
          few: 'Your #rd turn',
          other: 'Your #th turn',
        })
      : t`${{ player: seating.name(state.table.turn) }}’s turn`,
    loaded.caption(loaded.ruleSet.referee.progress(state), seating.name),
  );
}
