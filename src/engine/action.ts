import * as v from 'valibot';
import type { Vote } from './ballot';
import type { DeckTypes, Entry, World } from './dealer';
import { applyEntries, type Position, type RuleSet } from './position';
import type { EventOf, GameTypes } from './referee';
import { ALLOWED, ok, type Refusal, type Refused, type Result, refusalIn, refuseFinally, worstRefusal } from './result';
import { isPresent, type Seat } from './table';

export interface SeatMove<D extends DeckTypes = DeckTypes> {
  readonly seat: Seat;
  readonly move: D['move'];
}

/** What one tap asks for. If one of its events or moves is refused, all are. */
export type Action =
  | { readonly kind: 'tap'; readonly events: readonly EventOf<GameTypes>[]; readonly overrule?: boolean }
  /** A player's tap on their own phone, beside real cards. It cannot overrule a refusal. */
  | { readonly kind: 'own-tap'; readonly seat: Seat; readonly events: readonly EventOf<GameTypes>[] }
  | { readonly kind: 'call'; readonly seat: Seat; readonly id: string }
  | { readonly kind: 'vote'; readonly seat: Seat; readonly vote: Vote }
  | { readonly kind: 'reveal' }
  | { readonly kind: 'move'; readonly moves: readonly SeatMove[] }
  /** Lets the dealer act with no move from anyone, as for the opening deal. */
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
  const { referee } = ruleSet;
  const mayFollowTheEnd = action.kind === 'tap' && action.events.every((event) => referee.mayFollowTheEnd?.(event));
  if (!mayFollowTheEnd && referee.outcome(position.state)) return refuseFinally('match-over');
  const decision = judge(ruleSet, { entries: [], position }, action, world);
  return decision.ok || !ruleSet.dealer ? decision : { ...decision, final: true };
}

function judge(ruleSet: RuleSet, start: Decision, action: Action, world: World): Result<Decision> {
  const { referee } = ruleSet;
  const { state, votes } = start.position;
  const tap = (entries: readonly Entry[], overrule = false): Result<Decision> =>
    decideEach(start, entries, (soFar, entry) => tapEntry(ruleSet, soFar, entry, overrule, world));
  const tapEvents = (events: readonly EventOf<GameTypes>[], overrule?: boolean): Result<Decision> =>
    tap(
      events.map((event) => ({ event })),
      overrule,
    );

  switch (action.kind) {
    case 'tap':
      return tapEvents(action.events, action.overrule);
    case 'own-tap':
      return decideEach(start, action.events, (soFar, event) => tapOwn(ruleSet, soFar, action.seat, event, world));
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
      return decideEach(start, action.moves, (soFar, move) => playMove(ruleSet, soFar, move, world));
    case 'deal':
      return ok(withDealerEntries(ruleSet, start, world));
  }
}

function decideEach<T>(
  start: Decision,
  items: readonly T[],
  take: (soFar: Decision, item: T) => Result<Decision>,
): Result<Decision> {
  if (items.length === 0) return refuseFinally('nothing-to-do');
  return items.reduce<Result<Decision>>((soFar, item) => (soFar.ok ? take(soFar.value, item) : soFar), ok(start));
}

function tapEntry(ruleSet: RuleSet, soFar: Decision, entry: Entry, overrule: boolean, world: World): Result<Decision> {
  const refusal = entry.event && refusalOf(ruleSet, soFar.position, entry.event);
  if (refusal && (!overrule || refusal.final || ruleSet.dealer)) return refusal;
  const marked = refusal ? { ...soFar, overruled: soFar.overruled ?? refusalIn(refusal) } : soFar;
  return ok(withDealerEntries(ruleSet, add(ruleSet, marked, [entry]), world));
}

function tapOwn(
  ruleSet: RuleSet,
  start: Decision,
  seat: Seat,
  event: EventOf<GameTypes>,
  world: World,
): Result<Decision> {
  const { ownTurn } = ruleSet.referee;
  const { state } = start.position;
  if (!v.is(ruleSet.referee.event, event)) return refuseFinally('no-such-event');
  if (occasionOf(ruleSet, state, seat) === null || !ownTurn?.isOwn(state, seat, event))
    return refuseFinally('not-your-seat');
  const events = ownTurn.played?.(state, event, world) ?? [event];
  return decideEach(start, events, (soFar, played) => tapEntry(ruleSet, soFar, { event: played }, false, world));
}

/** What a seat may enter on its own phone now: nothing with a digital deck, after leaving, or after the end. */
export function occasionOf({ referee, dealer }: RuleSet, state: GameTypes['state'], seat: Seat): string | null {
  if (dealer || !isPresent(state.table, seat) || referee.outcome(state)) return null;
  return referee.ownTurn?.occasion(state, seat) ?? null;
}

/** Why an event may not enter the log at this position, if there is a reason. */
export function refusalOf({ referee, dealer }: RuleSet, position: Position, event: EventOf<GameTypes>): Refused | null {
  // An event that fails its schema would make the whole match unreadable after a reload.
  const readable = v.is(referee.event, event) ? ALLOWED : refuseFinally('no-such-event');
  const checked = worstRefusal(referee.check(position.state, event), readable);
  const admitted = checked.ok && dealer ? dealer.admits(position, event) : checked;
  return admitted.ok ? null : admitted;
}

function playMove(ruleSet: RuleSet, soFar: Decision, { seat, move }: SeatMove, world: World): Result<Decision> {
  const { dealer } = ruleSet;
  if (!dealer?.waitingFor(soFar.position).includes(seat)) return refuseFinally('not-your-move', { seat });
  const played = dealer.play(soFar.position, seat, move, world);
  return played.ok ? ok(withDealerEntries(ruleSet, add(ruleSet, soFar, played.value), world)) : played;
}

function add(ruleSet: RuleSet, soFar: Decision, entries: readonly Entry[]): Decision {
  return {
    ...soFar,
    entries: [...soFar.entries, ...entries],
    position: applyEntries(ruleSet, soFar.position, entries),
  };
}

/** Adds what the dealer does by itself, such as dealing or rolling, until it has nothing to add. */
function withDealerEntries(ruleSet: RuleSet, soFar: Decision, world: World): Decision {
  const { referee, dealer } = ruleSet;
  const entries = dealer && !referee.outcome(soFar.position.state) ? dealer.next(soFar.position, world) : [];
  return entries.length === 0 ? soFar : withDealerEntries(ruleSet, add(ruleSet, soFar, entries), world);
}
