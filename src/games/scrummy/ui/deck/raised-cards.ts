import { sum } from '../../../../engine/lists';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { sameCards } from '../../rules/cards';

export function cardsOfMove(move: Move): readonly Card[] {
  if (move.type === 'discard') return [move.card];
  return 'cards' in move ? move.cards : [];
}

/** The legal moves that use exactly the raised cards. */
export function movesWith(moves: readonly Move[], raised: readonly Card[]): Move[] {
  return raised.length === 0 ? [] : moves.filter((move) => sameCards(cardsOfMove(move), raised));
}

/** The lay-offs on one meld that need the fewest cards, one for each different combination of numbers. */
export function smallestLayOffs(moves: readonly Move[], id: number): Extract<Move, { type: 'meld' | 'lay-off' }>[] {
  const all = suggestions(moves.filter((move) => move.type === 'lay-off' && move.id === id));
  return all.filter(({ cards }) => all.every((other) => cards.length <= other.cards.length));
}

export function pointsOf(cards: readonly Card[]): number {
  return sum(cards.map(numberOf));
}

/** One move for each different combination of numbers that can be played: melds first, the biggest first. */
export function suggestions(moves: readonly Move[]): Extract<Move, { type: 'meld' | 'lay-off' }>[] {
  const plays = moves.filter((move) => move.type === 'meld' || move.type === 'lay-off');
  const isSame = (one: Move, other: Move): boolean =>
    one.type === other.type && sameCards(cardsOfMove(one).map(numberOf), cardsOfMove(other).map(numberOf));
  return plays
    .filter((move) => plays.find((other) => isSame(move, other)) === move)
    .sort((a, b) => Number(b.type === 'meld') - Number(a.type === 'meld') || pointsOf(b.cards) - pointsOf(a.cards));
}
