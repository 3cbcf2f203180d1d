import { stillToVote } from '../engine/ballot';
import type { GameTypes, Referee } from '../engine/referee';
import type { Seat } from '../engine/table';

/** Whom the table is waiting for. `movers` are the seats that the dealer waits for, or null with real cards. */
export function awaitedSeats(
  referee: Referee,
  state: GameTypes['state'],
  movers: readonly Seat[] | null,
): readonly Seat[] {
  if (referee.outcome(state)) return [];
  const { ballot, turn } = referee.turnStatus(state);
  if (ballot) return stillToVote(ballot);
  return movers ?? (turn === null ? (referee.ownTurn?.awaited?.(state) ?? []) : [turn]);
}
