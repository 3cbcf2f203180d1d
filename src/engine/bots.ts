import type { Action } from './action';
import { type Ballot, stillToVote } from './ballot';
import type { CharacterId } from './characters';
import type { BotLevel } from './dealer';
import type { Position, RuleSet } from './position';
import { pick, type Random } from './random';
import type { Seat } from './table';

/** By seat; null or missing where a person sits. */
export type BotSeats = readonly (BotLevel | null | undefined)[];

/** The bot that the table is waiting for, if any. */
export function dueBot({ referee, dealer }: RuleSet, position: Position, bots: BotSeats): Seat | null {
  if (!dealer?.bots || referee.outcome(position.state)) return null;
  const { ballot } = referee.turnStatus(position.state);
  const awaited = ballot ? awaitedVoters(ballot, bots) : dealer.waitingFor(position);
  return awaited.find((seat) => bots[seat]) ?? null;
}

/** People reveal their votes on a count of three. Where only bots have voted, one of them does it. */
function awaitedVoters(ballot: Ballot, bots: BotSeats): readonly Seat[] {
  const undecided = stillToVote(ballot);
  return undecided.length === 0 && ballot.voters.every((seat) => bots[seat]) ? ballot.voters : undecided;
}

/** The action of the bot that the table is waiting for. It is handed its own seat's view, memory and moves, and nothing else. */
export function botAction(
  ruleSet: RuleSet,
  position: Position,
  bots: BotSeats,
  random: Random,
  characters: readonly (CharacterId | undefined)[] = [],
): Action | null {
  const { referee, dealer } = ruleSet;
  const seat = dueBot(ruleSet, position, bots);
  const level = seat === null ? null : bots[seat];
  if (seat === null || !level || !dealer?.bots) return null;
  const { ballot } = referee.turnStatus(position.state);
  if (ballot?.cast.includes(seat)) return { kind: 'reveal' };
  if (ballot) return { kind: 'vote', seat, vote: dealer.bots.vote?.(position.state) ?? 'abstain' };
  const moves = dealer.moves(position, seat);
  if (level === 'random') return { kind: 'move', moves: [{ seat, move: pick(moves, random) }] };
  const sight = { view: dealer.view(position, seat), memory: dealer.bots.memory(position, seat), moves };
  return { kind: 'move', moves: [{ seat, move: dealer.bots.choose(level, sight, random, characters[seat]) }] };
}

/** What a person at this seat is spared from tapping, judged only by what the seat has seen. */
export function obviousAction({ dealer }: RuleSet, position: Position, seat: Seat): Action | null {
  if (!dealer?.bots?.obviousMove || !dealer.waitingFor(position).includes(seat)) return null;
  const [view, memory] = [dealer.view(position, seat), dealer.bots.memory(position, seat)];
  const move = dealer.bots.obviousMove({ view, memory, moves: dealer.moves(position, seat) });
  return move === null ? null : { kind: 'move', moves: [{ seat, move }] };
}
