import * as v from 'valibot';
import { stillToVote } from '../../engine/ballot';
import { type MatchLog, positionOf } from '../../engine/log';
import type { Position, RuleSet } from '../../engine/position';
import { ALLOWED, type Result, refuseFinally } from '../../engine/result';
import type { Seat } from '../../engine/table';
import type { Attempt, GuestAction } from '../protocol/messages';
import type { GuestSeat } from '../protocol/view';
import type { MatchAdapter } from './match-adapter';

/** Plays what a guest asks for, if it is for their own seat and that seat's choice is still the same. */
export function playAttempt(match: MatchAdapter, guestSeat: GuestSeat, attempt: Attempt, now: number): Result<void> {
  if (match.hasPlayed(attempt.id)) return ALLOWED;
  const { action } = attempt;
  const actors = action.kind === 'move' ? action.moves : [action];
  if (guestSeat === 'watcher' || actors.some(({ seat }) => seat !== guestSeat)) return refuseFinally('not-your-seat');

  const choices = positionsSince(match.log.value, attempt.step).map((position) =>
    JSON.stringify(choiceAt(match.ruleSet, position, guestSeat, action, now)),
  );
  if (attempt.match !== match.id || new Set(choices).size !== 1) return refuseFinally('too-late');
  if (action.kind !== 'move') return match.play(action, attempt.id);

  const move = match.ruleSet.dealer?.move ?? v.never();
  const moves = v.safeParse(v.array(v.object({ seat: v.number(), move })), action.moves);
  return moves.success ? match.play({ kind: 'move', moves: moves.output }, attempt.id) : refuseFinally('no-such-move');
}

/** Every position since the step with this id, the latest first. None if that step has been undone. */
function positionsSince(log: MatchLog, id: number): Position[] {
  const positions = [positionOf(log)];
  let step = log.current.last;
  for (; step && step.id > id; step = step.previous) positions.push(step.before);
  return (step?.id ?? -1) === id ? positions : [];
}

/** The choice that a seat faces. What other seats do meanwhile, such as voting too, does not change it. */
function choiceAt(
  { referee, dealer }: RuleSet,
  position: Position,
  seat: Seat,
  action: GuestAction,
  now: number,
): unknown {
  const { turn, ballot } = referee.turnStatus(position.state);
  switch (action.kind) {
    case 'vote':
      return ballot !== null && stillToVote(ballot).includes(seat);
    case 'call':
      return [turn, referee.calls?.(position.state, seat, now).some(({ id }) => id === action.id)];
    case 'move':
      return dealer?.waitingFor(position).includes(seat) ? dealer.moves(position, seat) : [];
  }
}
