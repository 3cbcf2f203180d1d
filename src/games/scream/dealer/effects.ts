import type { Seat } from '../../../engine/table';
import { opponentsOf, type State } from '../rules/state';
import { discard, exchange, hold, show, turnUp } from './cards';
import { type Action, actionOf } from './setup';
import { type Claim, choice, followedBy, type Hidden } from './stages';
import { canAct, targetsOf } from './targets';

export function beginAction(state: State, hidden: Hidden, seat: Seat, action: Action): Hidden {
  const { cards } = hidden;
  const [top] = cards.deck;
  const lapsed = followedBy(hidden, cards, { kind: 'lapse', seat, action });
  if (!canAct(hidden, seat, action, opponentsOf(state, seat).length)) return lapsed;
  if (action === 'gift') {
    return top === undefined
      ? lapsed
      : followedBy(hidden, hold(cards, seat, top), { kind: 'place', seat, card: top, about: 'gift' });
  }
  const stage = choice(seat, action);
  if (action === 'scout') return followedBy(hidden, show(cards, seat, cards.deck.slice(0, 1)), stage);
  return targetsOf(hidden, stage).length === 0 ? lapsed : followedBy(hidden, cards, stage);
}

/** Does what was claimed, once nobody has challenged or the claim has proved true. */
export function carryOut(state: State, hidden: Hidden, { seat, about, cards: claimed, named }: Claim): Hidden {
  const { cards, newCard, kept } = hidden;
  const [card] = claimed;
  switch (about) {
    case 'exchange': {
      if (!newCard) return followedBy(hidden, cards);
      const exchanged = exchange(claimed.length === 1 ? turnUp(cards, claimed) : cards, claimed, newCard.card);
      const chosen = newCard.fromDeck && claimed.length === 1;
      return followedBy({ ...hidden, kept: chosen ? [...kept, newCard.card] : kept }, exchanged);
    }
    case 'name': {
      const action = actionOf(hidden.setup, named ?? 0);
      return action ? beginAction(state, hidden, seat, action) : followedBy(hidden, cards);
    }
    case 'odd':
      return card === undefined
        ? followedBy(hidden, cards)
        : followedBy(hidden, hold(cards, seat, card), { kind: 'place', seat, card, about });
    case 'high':
    case 'pair':
      return followedBy(hidden, discard(cards, claimed));
  }
}
