import type { CharacterId } from '../../../../engine/characters';
import type { BotSight } from '../../../../engine/dealer';
import { sum } from '../../../../engine/lists';
import { pick, type Random } from '../../../../engine/random';
import { isPresent } from '../../../../engine/table';
import { meldsInHand } from '../../rules/in-hand';
import { nextFits } from '../../rules/lay-off';
import { findTableMeld, type State } from '../../rules/state';
import type { ScrummyDeck } from '../contract';
import { type Card, numberOf } from '../deck';
import type { Move } from '../schemas';
import { styleOf } from './characters';

/**
 * Takes a discard that it can use at once, lays all it can on whoever is winning,
 * and discards the card with the fewest others near it in number. It does not count cards or look ahead.
 */
export function casualMove(
  { view, memory: { state }, moves }: BotSight<ScrummyDeck>,
  random: Random,
  character?: CharacterId,
): Move {
  const hand = view.hand ?? [];
  if (view.phase === 'draw') {
    return { type: view.topDiscard !== null && isUseful(state, hand, view.topDiscard) ? 'take' : 'draw' };
  }
  const { grudge, smallestMeld } = styleOf(state, character);
  const worth = (cards: readonly Card[]): number => sum(cards.map(numberOf));
  const damage = (cards: readonly Card[], to: number): number => 1000 * worth(cards) + grudge(to);
  const priority = (move: Move): number => {
    if (move.type === 'meld') return worth(move.cards) < smallestMeld ? -1e6 : 2e6 + damage(move.cards, move.to);
    if (move.type === 'lay-off') return 1e6 + damage(move.cards, findTableMeld(state, move.id)?.owner ?? 0);
    return move.type === 'discard' ? -neighbours(hand, move.card) : 0;
  };
  const best = Math.max(...moves.map(priority));
  return pick(
    moves.filter((move) => priority(move) === best),
    random,
  );
}

function isUseful({ roll, melds, table }: State, hand: readonly Card[], card: Card): boolean {
  const bestMeld = (cards: readonly Card[]): number =>
    Math.max(0, ...meldsInHand(roll ?? 0, cards.map(numberOf)).map((meld) => sum(meld.cards)));
  const fits = melds.some(
    ({ owner, meld }) =>
      owner !== table.turn &&
      isPresent(table, owner) &&
      meld.pattern !== 'invented' &&
      nextFits(meld, [numberOf(card)]).length > 0,
  );
  return fits || bestMeld([...hand, card]) > bestMeld(hand);
}

function neighbours(hand: readonly Card[], card: Card): number {
  return hand.filter((other) => Math.abs(numberOf(other) - numberOf(card)) <= 2).length;
}
