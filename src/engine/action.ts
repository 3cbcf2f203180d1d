import * as v from 'valibot';
import type { Vote } from './ballot';
import type { DeckTypes, Entry, World } from './dealer';
import { applyEntries, type Position, type RuleSet } from './position';
import type { EventOf, GameTypes } from './referee';
import { ALLOWED, ok, type Refusal, type Refused, type Result, refusalIn, refuseFinally, worstRefusal } from './result';
import type { Seat } from './table';

export interface SeatMove<D extends DeckTypes = DeckTypes> {
  readonly seat: Seat;
  readonly move: D['move'];
}

/** What one tap asks for. Several events or moves in one action stand or fall together. */
export type Action =
  | { readonly kind: 'tap'; readonly events: readonly EventOf<GameTypes>[]; readonly overrule?: boolean }
  | { readonly kind: 'call'; readonly seat: Seat; readonly id: string }
  | { readonly kind: 'vote'; readonly seat: Seat; readonly vote: Vote }
  | { readonly kind: 'reveal' }
  | { readonly kind: 'move'; readonly moves: readonly SeatMove[] }
  /** Asks for nothing but what the dealer does unasked: the opening deal. */
  | { readonly kind: 'deal' };

/** An action that was allowed: what goes into the log, and where it leads. */
export interface Decision {
  readonly entries: readonly Entry[];
  readonly position: Position;
  /** The first refusal that the table overruled. */
  readonly overruled?: Refusal;
}

/** Judges an action. With digital decks every refusal is final. */
export function decide(ruleSet: RuleSet, position: Position, action: Action, world: World): Result<Decision> {
  if (ruleSet.referee.outcome(position.state)) return refuseFinally('match-over');
  const decision = judge(ruleSet, { entries: [], position }, action, world);
  return decision.ok || !ruleSet.dealer ? decision : { ...decision, final: true };
}

function judge(ruleSet: RuleSet, start: Decision, action: Action, world: World): Result<Decision> {
  const { referee } = ruleSet;
  const { state, votes } = start.position;
  const tap = (entries: readonly Entry[], overrule = false): Result<Decision> =>
    inTurn(start, entries, (sofar, entry) => tapEntry(ruleSet, sofar, entry, overrule, world));
  const tapEvents = (events: readonly EventOf<GameTypes>[], overrule?: boolean): Result<Decision> =>
    tap(
      events.map((event) => ({ event })),
      overrule,
    );

  switch (action.kind) {
    case 'tap':
      return tapEvents(action.events, action.overrule);
    case 'call': {
      const call = referee.calls?.(state, action.seat, world.now).find(({ id }) => id === action.id);
      return call ? tapEvents(call.events) : refuseFinally('too-late');
    }
    case 'vote':
      return tap([{ event: { type: 'vote-cast', seat: action.seat }, vote: action.vote }]);
    case 'reveal': {
      const cast = referee.turnStatus(state).ballot?.cast ?? [];
      return tapEvents([
        { type: 'votes-revealed', votes: cast.map((seat) => ({ seat, vote: votes[seat] ?? 'abstain' })) },
      ]);
    }
    case 'move':
      return inTurn(start, action.moves, (sofar, move) => playMove(ruleSet, sofar, move, world));
    case 'deal':
      return ok(withDealer(ruleSet, start, world));
  }
}

function inTurn<T>(
  start: Decision,
  items: readonly T[],
  take: (sofar: Decision, item: T) => Result<Decision>,
): Result<Decision> {
  if (items.length === 0) return refuseFinally('nothing-to-do');
  return items.reduce<Result<Decision>>((sofar, item) => (sofar.ok ? take(sofar.value, item) : sofar), ok(start));
}

function tapEntry(ruleSet: RuleSet, sofar: Decision, entry: Entry, overrule: boolean, world: World): Result<Decision> {
  const refusal = entry.event && refusalOf(ruleSet, sofar.position, entry.event);
  if (refusal && (!overrule || refusal.final || ruleSet.dealer)) return refusal;
  const marked = refusal ? { ...sofar, overruled: sofar.overruled ?? refusalIn(refusal) } : sofar;
  return ok(withDealer(ruleSet, add(ruleSet, marked, [entry]), world));
}

/** Why an event may not enter the log at this position, if there is a reason. */
export function refusalOf({ referee, dealer }: RuleSet, position: Position, event: EventOf<GameTypes>): Refused | null {
  // One line that its schema refuses would leave the whole match damaged after a reload.
  const readable = v.is(referee.event, event) ? ALLOWED : refuseFinally('no-such-event');
  const checked = worstRefusal(referee.check(position.state, event), readable);
  const admitted = checked.ok && dealer ? dealer.admits(position, event) : checked;
  return admitted.ok ? null : admitted;
}

function playMove(ruleSet: RuleSet, sofar: Decision, { seat, move }: SeatMove, world: World): Result<Decision> {
  const { dealer } = ruleSet;
  if (!dealer?.waitingFor(sofar.position).includes(seat)) return refuseFinally('not-your-move', { seat });
  const played = dealer.play(sofar.position, seat, move, world);
  return played.ok ? ok(withDealer(ruleSet, add(ruleSet, sofar, played.value), world)) : played;
}

function add(ruleSet: RuleSet, sofar: Decision, entries: readonly Entry[]): Decision {
  return {
    ...sofar,
    entries: [...sofar.entries, ...entries],
    position: applyEntries(ruleSet, sofar.position, entries),
  };
}

/** Lets the dealer do all that follows unasked. */
function withDealer(ruleSet: RuleSet, sofar: Decision, world: World): Decision {
  const { referee, dealer } = ruleSet;
  const entries = dealer && !referee.outcome(sofar.position.state) ? dealer.next(sofar.position, world) : [];
  return entries.length === 0 ? sofar : withDealer(ruleSet, add(ruleSet, sofar, entries), world);
}
