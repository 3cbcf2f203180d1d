import { isPresent, othersFrom, type Seat } from '../../../engine/table';
import { checkProposal } from '../rules/check';
import { layOffsInHand, meldsInHand } from '../rules/in-hand';
import { claimNeedsVote, type State } from '../rules/state';
import { type Card, numberOf, waysToPick } from './deck';
import { type Hidden, handOf } from './hidden';
import type { Move } from './schemas';

export function legalMoves(state: State, hidden: Hidden, seat: Seat): Move[] {
  const hand = handOf(hidden, seat);
  switch (hidden.phase) {
    case 'draw':
      return hidden.discards.length > 0 ? [{ type: 'draw' }, { type: 'take' }] : [{ type: 'draw' }];
    case 'meld':
      return [...melds(state, seat, hand), ...layOffs(state, seat, hand), ...discards(hidden, hand)];
    case 'lay-off':
      return [...layOffs(state, seat, hand), ...discards(hidden, hand)];
    case 'deal':
    case 'done':
      return [];
  }
}

/** The card just taken from the discards cannot go straight back, unless it is the only one. */
export function mayDiscard({ newCard }: Hidden, hand: readonly Card[], card: Card): boolean {
  return hand.length === 1 || newCard?.from !== 'discards' || newCard.card !== card;
}

function discards(hidden: Hidden, hand: readonly Card[]): Move[] {
  return hand.filter((card) => mayDiscard(hidden, hand, card)).map((card) => ({ type: 'discard', card }));
}

function melds(state: State, seat: Seat, hand: readonly Card[]): Move[] {
  return meldsInHand(state.roll ?? 0, hand.map(numberOf)).flatMap((meld) => {
    const receivers = othersFrom(state.table, seat).filter(
      (to) => !claimNeedsVote(state.options, meld) || checkProposal(state, { type: 'melded', seat, to }).ok,
    );
    return waysToPick(hand, meld.cards).flatMap((cards) =>
      receivers.map((to): Move => ({ type: 'meld', to, pattern: meld.pattern, cards })),
    );
  });
}

function layOffs(state: State, seat: Seat, hand: readonly Card[]): Move[] {
  const numbers = hand.map(numberOf);
  const moves: Move[] = [];
  for (const { id, owner, meld } of state.melds) {
    if (owner === seat || meld.pattern === 'invented' || !isPresent(state.table, owner)) continue;
    for (const fit of layOffsInHand(meld, numbers)) {
      for (const cards of waysToPick(hand, fit)) moves.push({ type: 'lay-off', id, cards });
    }
  }
  return moves;
}
