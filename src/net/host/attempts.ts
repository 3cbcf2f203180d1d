import * as v from 'valibot';
import { type Action, occasionOf } from '../../engine/action';
import { stillToVote } from '../../engine/ballot';
import { type MatchLog, positionOf } from '../../engine/log';
import type { Position, RuleSet } from '../../engine/position';
import { ALLOWED, ok, type Result, refuseFinally } from '../../engine/result';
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
  const parsed = parseAction(match.ruleSet, action);
  return parsed.ok ? match.play(parsed.value, { moveId: attempt.id, enteredBy: guestSeat }) : parsed;
}

/** Leaves out every field that the game's own schemas do not name, so that none reaches the log. */
function parseAction({ referee, dealer }: RuleSet, action: GuestAction): Result<Action> {
  if (action.kind === 'own-tap') {
    const events = v.safeParse(v.array(referee.event), action.events);
    return events.success ? ok({ ...action, events: events.output }) : refuseFinally('no-such-event');
  }
  if (action.kind !== 'move') return ok(action);
  const moves = v.safeParse(v.array(v.object({ seat: v.number(), move: dealer?.move ?? v.never() })), action.moves);
  return moves.success ? ok({ kind: 'move', moves: moves.output }) : refuseFinally('no-such-move');
}

/** Every position since the step with this id, the latest first. None if that step has been undone. */
function positionsSince(log: MatchLog, id: number): Position[] {
  const positions = [positionOf(log)];
  let step = log.current.last;
  for (; step && step.id > id; step = step.previous) positions.push(step.before);
  return (step?.id ?? -1) === id ? positions : [];
}

/** The choice that a seat faces. What other seats do meanwhile, such as voting too, does not change it. */
function choiceAt(ruleSet: RuleSet, position: Position, seat: Seat, action: GuestAction, now: number): unknown {
  const { referee, dealer } = ruleSet;
  const { turn, ballot } = referee.turnStatus(position.state);
  switch (action.kind) {
    case 'own-tap':
      return occasionOf(ruleSet, position.state, seat);
    case 'vote':
      return ballot !== null && stillToVote(ballot).includes(seat);
    case 'call':
      return [turn, referee.calls?.(position.state, seat, now).some(({ id }) => id === action.id)];
    case 'move':
      return dealer?.waitingFor(position).includes(seat) ? dealer.moves(position, seat) : [];
  }
}
