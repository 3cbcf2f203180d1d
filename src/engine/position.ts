import type { Vote } from './ballot';
import type { Dealer, DealerState, DeckTypes, Entry } from './dealer';
import type { GameTypes, Referee } from './referee';
import type { Seat } from './table';

/** The rules of a match: its referee and, with a digital deck, its dealer. */
export interface RuleSet<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  readonly referee: Referee<G>;
  readonly dealer: Dealer<G, D> | null;
}

/** What a match starts from, before its first line. */
export interface Opening {
  readonly seats: number;
  readonly starter: Seat;
  readonly options: unknown;
  /** The dealer's set-up; unused beside real cards. */
  readonly deck: unknown;
}

/** Everything about a match at one moment. Only `state` is public. */
export interface Position extends DealerState {
  readonly votes: Readonly<Record<Seat, Vote>>;
}

/** The entries that followed from one action, with the positions around them. */
export interface PlayedStep {
  readonly before: Position;
  readonly entries: readonly Entry[];
  readonly after: Position;
}

export function startPosition({ referee, dealer }: RuleSet, opening: Opening): Position {
  const state = referee.start(opening.seats, opening.starter, opening.options);
  return { state, hidden: dealer ? dealer.start(state, opening.deck) : null, votes: {} };
}

export function applyEntry({ referee, dealer }: RuleSet, before: Position, entry: Entry): Position {
  const state = entry.event ? referee.apply(before.state, entry.event) : before.state;
  return { state, hidden: dealer ? dealer.apply(before, entry, state) : null, votes: votesAfter(before.votes, entry) };
}

export function applyEntries(ruleSet: RuleSet, before: Position, entries: readonly Entry[]): Position {
  return entries.reduce((position, entry) => applyEntry(ruleSet, position, entry), before);
}

function votesAfter(votes: Position['votes'], { event, vote }: Entry): Position['votes'] {
  if (event?.type === 'votes-revealed') return {};
  return vote && event && 'seat' in event ? { ...votes, [event.seat]: vote } : votes;
}
