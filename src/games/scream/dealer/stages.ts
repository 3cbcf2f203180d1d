import type { DealerState } from '../../../engine/dealer';
import type { Seat } from '../../../engine/table';
import type { Scream } from '../rules/referee';
import type { CardId, Cards } from './cards';
import type { Seen } from './moves';
import type { Action, Setup } from './setup';

export type Purpose = Exclude<Action, 'gift'> | 'exchange' | 'shed';

/** A player is picking cards, with one move for each card. */
export interface CardChoice {
  readonly kind: 'choose';
  readonly seat: Seat;
  readonly purpose: Purpose;
  readonly picked: readonly CardId[];
  /** Cards that cannot be picked: a player may not shed the cards of their own claim. */
  readonly excluded: readonly CardId[];
}

export interface Claim {
  readonly seat: Seat;
  readonly about: 'exchange' | 'name' | 'high' | 'odd' | 'pair';
  readonly cards: readonly CardId[];
  /** The value named with a 7. */
  readonly named: number | null;
}

export interface OpenChallenge {
  readonly kind: 'challenge';
  readonly claim: Claim;
  /** Who has yet to answer, from the claimant's left. After a challenge, only those who come before the challenger. */
  readonly undecided: readonly Seat[];
  readonly challenger: Seat | null;
}

/** A player is choosing where a card joins a campsite. `caught` is the new card of someone caught bluffing. */
export interface Placement {
  readonly kind: 'place';
  readonly seat: Seat;
  readonly card: CardId;
  readonly about: 'penalty' | 'caught' | 'odd' | 'gift';
}

/** What the table is waiting for. A stage names cards only by id, so it is public. */
export type Stage =
  | { readonly kind: 'arrange' | 'showdown'; readonly waiting: readonly Seat[] }
  | { readonly kind: 'turn' | 'penalty' | 'turn-over'; readonly seat: Seat }
  | { readonly kind: 'look'; readonly seat: Seat; readonly cards: readonly CardId[] }
  | { readonly kind: 'carry-out'; readonly claim: Claim }
  // The action has no cards left to act on, and is skipped.
  | { readonly kind: 'lapse'; readonly seat: Seat; readonly action: Action }
  | CardChoice
  | OpenChallenge
  | Placement;

/** How a claim ended, as everyone saw it. */
export interface PastClaim {
  readonly claim: Claim;
  readonly challenger: Seat | null;
  /** Null where nobody challenged. */
  readonly bluff: boolean | null;
}

export interface Hidden {
  readonly setup: Setup;
  readonly cards: Cards;
  /** The current stage, then those that follow it. Empty when a turn is about to begin. */
  readonly stages: readonly Stage[];
  /** The card drawn or taken at the start of this turn. */
  readonly newCard: { readonly card: CardId; readonly fromDeck: boolean } | null;
  /** The card named with a 7, which cannot be moved for the rest of the turn. */
  readonly pinned: CardId | null;
  /** How many turns in a row nobody has drawn from the deck. */
  readonly idleTurns: number;
  /** The cards of this round that someone drew, saw and chose to keep. */
  readonly kept: readonly CardId[];
  readonly pastClaims: readonly PastClaim[];
  /** The latest moves that the screen lists, oldest first. */
  readonly recent: readonly Seen[];
}

export type ScreamDealerState = Pick<DealerState<Scream>, 'state'> & { readonly hidden: Hidden };

export function stageOf({ state, hidden }: ScreamDealerState): Stage {
  return hidden.stages[0] ?? { kind: 'turn', seat: state.table.turn };
}

export function choice(seat: Seat, purpose: Purpose, excluded: readonly CardId[] = []): CardChoice {
  return { kind: 'choose', seat, purpose, picked: [], excluded };
}

/** Replaces the current stage with those that follow from it. */
export function followedBy(hidden: Hidden, cards: Cards, ...stages: readonly Stage[]): Hidden {
  return { ...hidden, cards, stages: [...stages, ...hidden.stages.slice(1)] };
}
