import type { DealerState, Entry } from '../../../engine/dealer';
import { updated } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import type { Scruples, ScruplesState } from '../rules/state';
import type { Choice, Memory } from './coach';
import type { DeckSetup } from './deck-setup';
import type { Move, Replied, Reply, Secret, Seen } from './schemas';
import type { View } from './view';

interface Pile<Card> {
  /** Top card first. */
  readonly stock: readonly Card[];
  readonly discards: readonly Card[];
}

/** Where every card is. A dilemma is stored as its id. */
export interface Cards {
  readonly setup: DeckSetup;
  readonly dilemmas: Pile<string> | null;
  readonly replies: Pile<Reply> | null;
  readonly hands: readonly (readonly string[])[];
  /** Each seat's reply card. */
  readonly held: readonly (Reply | null)[];
  /** Swapped cards stay out for the rest of the match. */
  readonly putAway: readonly string[];
  /** The last dilemma read out. Once it has an answer, the card itself is among the discards. */
  readonly read: { readonly card: string; readonly answer: Replied | null } | null;
  /** The winner of a challenge has taken the phone to pick a card. */
  readonly choosing: boolean;
  /** Every answer of the match, and the reply cards shown since those were last shuffled. Both are public. */
  readonly answers: readonly Pick<Replied, 'seat' | 'reply'>[];
  readonly repliesShown: readonly Reply[];
}

export interface Deck {
  readonly setup: DeckSetup;
  readonly hidden: Cards;
  readonly seen: Seen;
  readonly secret: Secret;
  readonly move: Move;
  readonly view: View;
  readonly memory: Memory;
  readonly choice: Choice;
  readonly coachView: View;
}

export type ScruplesDealerState = DealerState<Scruples, Deck>;

export type ScruplesEntry = Entry<Scruples, Deck>;

export function startCards(state: ScruplesState, setup: DeckSetup): Cards {
  const hands = state.hands.map(() => []);
  return {
    setup,
    dilemmas: null,
    replies: null,
    hands,
    held: hands.map(() => null),
    putAway: [],
    read: null,
    choosing: false,
    answers: [],
    repliesShown: [],
  };
}

/** How many dilemmas can still be drawn, counting the discards. */
export function dilemmasLeft({ dilemmas }: Cards): number {
  return dilemmas ? dilemmas.stock.length + dilemmas.discards.length : 0;
}

export function applyToCards({ hidden }: ScruplesDealerState, { event, seen, secret }: ScruplesEntry): Cards {
  if (secret?.type === 'dilemmas') return { ...hidden, dilemmas: { stock: secret.order, discards: [] } };
  if (secret?.type === 'replies')
    return { ...hidden, replies: { stock: secret.order, discards: [] }, repliesShown: [] };
  if (seen) return applySeen(hidden, seen, secret ? [secret.card] : []);
  if (event?.type === 'joined') {
    const { hands, held } = hidden;
    return { ...hidden, hands: hands.toSpliced(event.seat, 1, []), held: held.toSpliced(event.seat, 1, null) };
  }
  return event?.type === 'left' ? discard(hidden, event.seat, hidden.hands[event.seat] ?? []) : hidden;
}

function applySeen(cards: Cards, seen: Seen, secretCards: readonly string[]): Cards {
  const { dilemmas, replies, hands, held, read, putAway } = cards;
  const onTable = read ? [read.card] : [];
  switch (seen.type) {
    case 'drew-dilemmas':
      return {
        ...cards,
        dilemmas: afterDrawing(dilemmas, seen.count),
        hands: adding(hands, seen.seat, dilemmas?.stock.slice(0, seen.count) ?? []),
      };
    case 'drew-reply':
      return {
        ...cards,
        replies: afterDrawing(replies, 1),
        held: updated(held, seen.seat, () => replies?.stock[0] ?? null),
      };
    case 'read':
      return { ...cards, hands: removing(hands, seen.seat, [seen.card]), read: { card: seen.card, answer: null } };
    case 'replied':
      return {
        ...discard(cards, seen.asker, onTable),
        read: read && { ...read, answer: seen },
        answers: [...cards.answers, { seat: seen.seat, reply: seen.reply }],
        repliesShown: [...cards.repliesShown, seen.held],
      };
    case 'swapped':
      return { ...cards, hands: removing(hands, seen.seat, secretCards), putAway: [...putAway, ...secretCards] };
    case 'put-away':
      return { ...cards, read: null, putAway: [...putAway, ...onTable] };
    case 'choosing':
      return { ...cards, choosing: true };
    case 'handed':
      return {
        ...cards,
        choosing: false,
        hands: adding(removing(hands, seen.from, secretCards), seen.to, secretCards),
      };
    case 'reshuffled':
      return cards;
  }
}

/** Discards these dilemmas and the seat's reply card. */
function discard(cards: Cards, seat: Seat, used: readonly string[]): Cards {
  const { dilemmas, replies, hands, held } = cards;
  const reply = held[seat];
  return {
    ...cards,
    dilemmas: dilemmas && { ...dilemmas, discards: [...dilemmas.discards, ...used] },
    replies: replies && reply ? { ...replies, discards: [...replies.discards, reply] } : replies,
    hands: removing(hands, seat, used),
    held: updated(held, seat, () => null),
  };
}

function afterDrawing<Card>(pile: Pile<Card> | null, count: number): Pile<Card> | null {
  return pile && { ...pile, stock: pile.stock.slice(count) };
}

function adding(hands: Cards['hands'], seat: Seat, cards: readonly string[]): Cards['hands'] {
  return updated(hands, seat, (hand) => [...hand, ...cards]);
}

function removing(hands: Cards['hands'], seat: Seat, cards: readonly string[]): Cards['hands'] {
  return updated(hands, seat, (hand) => hand.filter((card) => !cards.includes(card)));
}
