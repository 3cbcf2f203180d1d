import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import { without } from '../../rules/cards';
import { meldsInHand } from '../../rules/in-hand';
import type { PatternId } from '../../rules/patterns';
import { targetReached } from '../../rules/state';
import { fitsInHand, withPoints } from '../bots/evaluation';
import type { Reading, Sight } from '../bots/expert';
import { ascending } from '../bots/hand-potential';
import { type Card, numberOf } from '../deck';
import type { Move } from '../schemas';
import { bestKeep, chanceOfMeld, chanceOfWinning, type Keep } from './prospects';

/** What a card could do this turn. */
type Use =
  { readonly kind: 'meld'; readonly cards: readonly number[] } | { readonly kind: 'lay-off'; readonly owner: Seat };

export interface Drawing {
  readonly kind: 'draw' | 'take';
  /** The top discard, with its use now and the cards that it could be kept with. Null if there is none. */
  readonly top: { readonly number: number; readonly use: Use | null; readonly keep: Keep | null } | null;
  /** The chance that a card from the stock can be laid this turn. */
  readonly stockFits: number;
}

export interface Laying {
  readonly kind: 'lay';
  readonly cards: readonly Card[];
  readonly to: Seat;
  /** Null for a lay-off. */
  readonly pattern: PatternId | null;
  /** The receiver's score, and this seat's chance of winning. */
  readonly before: { readonly score: number; readonly winning: number };
  readonly after: { readonly score: number; readonly winning: number };
  readonly endsMatch: boolean;
}

export interface Discarding {
  readonly kind: 'discard';
  readonly card: Card;
  readonly keep: Keep | null;
  /** The chance of a meld next turn, with a card from the stock. Null if the hand is refilled first, or has no next turn. */
  readonly meldNextTurn: number | null;
  /** Why a meld or a lay-off is passed over, if one is. */
  readonly holdsBack: 'would-lose' | 'for-later' | null;
  /** The target has been reached, so the cards kept do not matter. */
  readonly lastTurn: boolean;
  /** On whom the next player could lay this card off. */
  readonly feeds: Seat | null;
}

export type Choice = Drawing | Laying | Discarding;

/** A move with the figures that explain it. Null for an invention, which only people can judge. */
export function choiceOf(reading: Reading, sight: Sight, move: Move): Choice | null {
  switch (move.type) {
    case 'draw':
    case 'take':
      return drawing(reading, sight, move.type);
    case 'meld':
      return laying(reading, move.cards, move.to, move.pattern);
    case 'lay-off': {
      const open = reading.turn.openMelds.find(({ id }) => id === move.id);
      return open ? laying(reading, move.cards, open.owner, null) : null;
    }
    case 'discard':
      return discarding(reading, sight, move.card);
    case 'invent':
    case 'insert':
      return null;
  }
}

function useOf({ context, turn, roll }: Reading, number: number): Use | null {
  const [meld] = meldsInHand(roll, [...turn.hand, number].sort(ascending))
    .filter(({ cards }) => without(cards, turn.hand).length > 0)
    .sort((one, other) => sum(other.cards) - sum(one.cards));
  if (meld) return { kind: 'meld', cards: meld.cards };
  const open = turn.openMelds.find(
    ({ owner, fits }) => owner !== context.me && fits.some((fit) => fit.length === 1 && fit[0] === number),
  );
  return open ? { kind: 'lay-off', owner: open.owner } : null;
}

function drawing(reading: Reading, { view }: Sight, kind: Drawing['kind']): Drawing {
  const { context, turn, drawChances } = reading;
  const stockFits = sum(drawChances.map((chance, number) => (chance > 0 && useOf(reading, number) ? chance : 0)));
  if (view.topDiscard === null) return { kind, top: null, stockFits };
  const number = numberOf(view.topDiscard);
  const keep = bestKeep(context.options.deck, [...turn.hand, number].sort(ascending), drawChances, number);
  return { kind, top: { number, use: useOf(reading, number), keep }, stockFits };
}

function laying({ context, turn }: Reading, cards: readonly Card[], to: Seat, pattern: PatternId | null): Laying {
  const at = (points: readonly number[]): Laying['before'] => ({
    score: points[to] ?? 0,
    winning: chanceOfWinning(context, points),
  });
  const after = at(withPoints(turn.points, to, sum(cards.map(numberOf))));
  return {
    kind: 'lay',
    cards,
    to,
    pattern,
    before: at(turn.points),
    after,
    endsMatch: after.score >= context.options.target,
  };
}

/** Whether a choice ends the match with somebody else winning. */
export function losesMatch(choice: Choice | null): choice is Laying {
  return choice?.kind === 'lay' && choice.endsMatch && choice.after.winning === 0;
}

function discarding(reading: Reading, sight: Sight, card: Card): Discarding {
  const { context, turn, drawChances } = reading;
  const { deck, refill } = context.options;
  const kept = without(turn.hand, [numberOf(card)]);
  const lastTurn = targetReached(sight.memory.state);
  const refilled = kept.length === 0 || refill === 'every-turn';
  const passedOver = sight.moves.filter(({ type }) => type !== 'discard').map((move) => choiceOf(reading, sight, move));
  return {
    kind: 'discard',
    card,
    keep: bestKeep(deck, kept, drawChances),
    meldNextTurn: refilled || lastTurn ? null : chanceOfMeld(deck, kept, drawChances),
    holdsBack: passedOver.length === 0 ? null : passedOver.some(losesMatch) ? 'would-lose' : 'for-later',
    lastTurn,
    feeds: fitsInHand(context, turn).receivers.get(numberOf(card)) ?? null,
  };
}
