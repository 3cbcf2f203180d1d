import { range, updated } from '../../../engine/lists';
import { present, type Seat } from '../../../engine/table';
import { HAND_SIZE, without } from '../rules/cards';
import type { ScrummyEvent } from '../rules/events';
import type { State } from '../rules/state';
import type { Card } from './deck';
import type { Secret, Seen } from './schemas';

/** The earliest part of the turn that can still be played. Melding comes before laying off. */
export type Phase = 'deal' | 'draw' | 'meld' | 'lay-off' | 'done';

export interface Hidden {
  /** Top card first. */
  readonly stock: readonly Card[];
  /** Top card last. */
  readonly discards: readonly Card[];
  readonly hands: readonly (readonly Card[])[];
  /** By meld id. */
  readonly laid: Readonly<Record<number, readonly Card[]>>;
  readonly phase: Phase;
  /** The card that came into the hand this turn. */
  readonly newCard: { readonly card: Card; readonly from: 'stock' | 'discards' } | null;
  /** Cards that the judges are voting on. They stay in the hand until accepted. */
  readonly shown: readonly Card[];
  /** Seats whose hands are to be filled. */
  readonly toRefill: readonly Seat[];
  /** Reshuffles of the discards since a card was last laid. */
  readonly rebuilds: number;
  /** Turns begun since a card was last laid or drawn from the stock. */
  readonly idleTurns: number;
}

export function startHidden({ table }: State): Hidden {
  return {
    stock: [],
    discards: [],
    hands: table.order.map(() => []),
    laid: {},
    phase: 'deal',
    newCard: null,
    shown: [],
    toRefill: [],
    rebuilds: 0,
    idleTurns: 0,
  };
}

export function handOf({ hands }: Hidden, seat: Seat): readonly Card[] {
  return hands[seat] ?? [];
}

export function afterSeen(hidden: Hidden, state: State, seen: Seen, secret: Secret | undefined): Hidden {
  const { stock, discards, hands } = hidden;
  const shuffled = secret?.shuffled ?? [];
  switch (seen.type) {
    case 'dealt':
      return {
        ...hidden,
        hands: range(hands.length).map((seat) => shuffled.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)),
        discards: [seen.top],
        stock: shuffled.slice(hands.length * HAND_SIZE + 1),
        phase: 'draw',
      };
    case 'drew': {
      const [card] = stock;
      if (card === undefined) return hidden;
      return { ...fromStock(hidden, seen.seat, 1), phase: 'meld', newCard: { card, from: 'stock' }, idleTurns: 0 };
    }
    case 'took':
      return {
        ...hidden,
        discards: discards.slice(0, -1),
        hands: updated(hands, seen.seat, (hand) => [...hand, seen.card]),
        phase: 'meld',
        newCard: { card: seen.card, from: 'discards' },
        idleTurns: hidden.idleTurns + 1,
      };
    case 'showed':
      return { ...hidden, shown: seen.cards };
    case 'discarded': {
      const rest = updated(hands, seen.seat, (hand) => without(hand, [seen.card]));
      return finishTurn({ ...hidden, hands: rest, discards: [...discards, seen.card] }, state, seen.seat);
    }
    case 'refilled': {
      const filled = fromStock(hidden, seen.seat, seen.count);
      // Only a joiner is dealt cards before a draw, and gets the rest of them once the stock is rebuilt.
      const stillShort = hidden.phase === 'draw' && handOf(filled, seen.seat).length < HAND_SIZE && discards.length > 1;
      return stillShort ? filled : { ...filled, toRefill: without(hidden.toRefill, [seen.seat]) };
    }
    case 'rebuilt':
      return { ...hidden, stock: shuffled, discards: discards.slice(-1), rebuilds: hidden.rebuilds + 1 };
  }
}

export function afterEvent(hidden: Hidden, before: State, event: ScrummyEvent, after: State): Hidden {
  const play = after.plays[before.plays.length];
  if (play) {
    const played: Hidden = {
      ...hidden,
      hands: updated(hidden.hands, play.seat, (hand) => without(hand, hidden.shown)),
      laid: { ...hidden.laid, [play.id]: [...(hidden.laid[play.id] ?? []), ...hidden.shown] },
      shown: [],
      phase: 'lay-off',
      rebuilds: 0,
      idleTurns: 0,
    };
    return handOf(played, play.seat).length === 0 ? finishTurn(played, after, play.seat) : played;
  }
  switch (event.type) {
    case 'ruled':
    case 'votes-revealed':
      return { ...hidden, shown: [] };
    case 'joined':
      return {
        ...hidden,
        hands: range(after.table.order.length).map((seat) => handOf(hidden, seat)),
        toRefill: [event.seat],
      };
    case 'left': {
      const stock = [...hidden.stock, ...handOf(hidden, event.seat)];
      const gone = { ...hidden, stock, hands: updated(hidden.hands, event.seat, () => []) };
      return before.table.turn === event.seat ? { ...gone, phase: 'draw', newCard: null } : gone;
    }
    case 'turn-ended':
      return { ...hidden, phase: 'draw', newCard: null };
    default:
      return hidden;
  }
}

export function isIdleForTenLaps({ idleTurns }: Hidden, { table }: State): boolean {
  return idleTurns >= 10 * present(table).length;
}

function fromStock(hidden: Hidden, seat: Seat, count: number): Hidden {
  const { stock, hands } = hidden;
  return {
    ...hidden,
    stock: stock.slice(count),
    hands: updated(hands, seat, (hand) => [...hand, ...stock.slice(0, count)]),
  };
}

function finishTurn(hidden: Hidden, { options }: State, seat: Seat): Hidden {
  const { length } = handOf(hidden, seat);
  const short = options.refill === 'every-turn' ? length < HAND_SIZE : length === 0;
  return { ...hidden, phase: 'done', toRefill: short ? [seat] : [] };
}
