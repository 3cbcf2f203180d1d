import * as v from 'valibot';
import type { SeatMove } from './action';
import type { BotSeats } from './bots';
import type { BotSight, Dealer, DealerState, DeckTypes, Entry } from './dealer';
import type { GameTypes } from './referee';
import { present, type Seat } from './table';

/** Among a game's options: whether anyone may ask for a hint, even with other people at the table. */
export const HINTS_OPTION = { hints: v.optional(v.boolean(), false) };

export interface Advice<D extends DeckTypes = DeckTypes> {
  readonly choice: D['choice'];
  /** What carries it out. Empty where the rest is up to the player. */
  readonly moves: readonly D['move'][];
}

/** A decision beside the best other way to make it. */
export interface Verdict<D extends DeckTypes = DeckTypes> {
  readonly played: D['choice'];
  readonly other: D['choice'];
  /** How much better the other was, by an estimate in the game's own unit. Negative where it was worse. */
  readonly cost: number;
}

/** Advises and judges. Like a bot, it is handed one seat's sight and nothing else, and it uses no chance. */
export interface Coach<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  hasHintsRule(state: G['state']): boolean;
  /** Makes its tables, a little between yields, so that the first hint is as quick as the rest. */
  warmUp?(state: G['state']): Generator<void, void>;
  /** What this seat has been shown so far. */
  memory(current: DealerState<G, D>, seat: Seat): D['memory'];
  /** The cards as this seat knows them. Those that the `open` seats hold are shown too. */
  view(current: DealerState<G, D>, seat: Seat, open: readonly Seat[]): D['coachView'];
  /** Null where the choice makes no difference. */
  advise(sight: BotSight<D>): Advice<D> | null;
  /** How well the seat stands, as far as it knows. Higher is better. */
  standing(sight: BotSight<D>): number;
  /** Missing for a game whose moves cannot be graded. */
  readonly grading?: {
    /** The move that an entry records, if a seat made it. */
    moveIn(entry: Entry<G, D>): SeatMove<D> | null;
    /** Null for a move that decides nothing, or that cannot be rated. */
    judge(sight: BotSight<D>, move: D['move']): Verdict<D> | null;
    /** A smaller cost is too uncertain to mention. */
    readonly smallestCost: number;
  };
  /** Whose claim is on the table and false. It reads the hidden cards, so it is only for after the match. */
  bluffer?(current: DealerState<G, D>): Seat | null;
}

/** Plain JSON, as it is sent to a guest. */
export interface Hint<D extends DeckTypes = DeckTypes> extends Advice<D> {
  readonly view: D['coachView'];
}

export function sightOf(dealer: Dealer, current: DealerState, seat: Seat): BotSight {
  return {
    view: dealer.view(current, seat),
    memory: dealer.coach?.memory(current, seat),
    moves: dealer.waitingFor(current).includes(seat) ? dealer.moves(current, seat) : [],
  };
}

/** Someone who plays alone against bots always has hints. Among people they are a house rule. */
export function areHintsAllowed({ coach }: Dealer, state: GameTypes['state'], bots: BotSeats): boolean {
  if (!coach) return false;
  const people = present(state.table).filter((seat) => !bots[seat]);
  return coach.hasHintsRule(state) || people.length === 1;
}

export function hintFor(dealer: Dealer, current: DealerState, seat: Seat): Hint | null {
  const { coach } = dealer;
  const advice = dealer.waitingFor(current).includes(seat) && coach?.advise(sightOf(dealer, current, seat));
  return coach && advice ? { ...advice, view: coach.view(current, seat, []) } : null;
}
