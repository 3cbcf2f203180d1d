import type { DealerState } from '../../../engine/dealer';
import type { Seat } from '../../../engine/table';
import type { Scream } from '../rules/referee';
import type { CardId, Cards } from './cards';
import type { Seen } from './deeds';
import type { Action, Setup } from './setup';

export type Purpose = Exclude<Action, 'gift'> | 'exchange' | 'shed';

/** Cards being pointed at, one move a card. */
export interface Choice {
  readonly kind: 'choose';
  readonly seat: Seat;
  readonly purpose: Purpose;
  readonly picked: readonly CardId[];
  /** The cards of a claim, which its maker may not shed. */
  readonly spared: readonly CardId[];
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
  /** From the left. Once someone has called, only those who come before them. */
  readonly undecided: readonly Seat[];
  readonly caller: Seat | null;
}

export interface Placing {
  readonly kind: 'place';
  readonly seat: Seat;
  readonly card: CardId;
  readonly about: 'penalty' | 'caught' | 'odd' | 'gift';
}

/** What the table is waiting for. A step names cards only by id, so it is public. */
export type Step =
  | { readonly kind: 'arrange' | 'showdown'; readonly waiting: readonly Seat[] }
  | { readonly kind: 'turn' | 'penalty' | 'turn-over'; readonly seat: Seat }
  | { readonly kind: 'look'; readonly seat: Seat; readonly cards: readonly CardId[] }
  | { readonly kind: 'carry-out'; readonly claim: Claim }
  | { readonly kind: 'lapse'; readonly seat: Seat; readonly action: Action }
  | Choice
  | OpenChallenge
  | Placing;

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
  /** The first is due. With none, a turn is about to begin. */
  readonly steps: readonly Step[];
  /** The card that this turn began with. */
  readonly fresh: { readonly card: CardId; readonly fromDeck: boolean } | null;
  /** The card named with a 7, which stays put for the rest of the turn. */
  readonly pinned: CardId | null;
  /** How many turns in a row nobody has drawn from the deck. */
  readonly idleTurns: number;
  /** The cards of this round that someone drew, saw and chose to keep. */
  readonly kept: readonly CardId[];
  readonly pastClaims: readonly PastClaim[];
  /** The latest deeds worth telling, oldest first. */
  readonly recent: readonly Seen[];
}

export type ScreamDeal = Pick<DealerState<Scream>, 'state'> & { readonly hidden: Hidden };

export function stepOf({ state, hidden }: ScreamDeal): Step {
  return hidden.steps[0] ?? { kind: 'turn', seat: state.table.turn };
}

export function choice(seat: Seat, purpose: Purpose, spared: readonly CardId[] = []): Choice {
  return { kind: 'choose', seat, purpose, picked: [], spared };
}

/** Replaces the step that was due with those that follow from it. */
export function followedBy(hidden: Hidden, cards: Cards, ...steps: readonly Step[]): Hidden {
  return { ...hidden, cards, steps: [...steps, ...hidden.steps.slice(1)] };
}
