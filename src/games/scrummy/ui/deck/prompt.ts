import type { DeckMatch } from '../../../../game-kit/match-props';
import type { ScrummyDeck } from '../../dealer/contract';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/entries';
import { highestCard, SMALLEST_MELD } from '../../rules/cards';
import { findMelds, type Meld } from '../../rules/melds';
import { whyNot } from '../../rules/near-miss';
import type { Scrummy } from '../../rules/referee';
import { claimNeedsVote } from '../../rules/state';
import { patternTitle } from '../pattern-words';
import { missText, pointsText } from '../wording';
import { pointsOf } from './choice';

type Prompt = readonly [title: string, note: string];

/** What the player on turn can do with the raised cards. `fitting` are the legal moves with exactly those. */
export function promptFor(
  { state, view }: DeckMatch<Scrummy, ScrummyDeck>,
  raised: readonly Card[],
  fitting: readonly Move[],
  meld: Meld | undefined,
): Prompt {
  const can = (type: Move['type']): boolean => fitting.some((move) => move.type === type);
  const roll = state.roll ?? 0;
  const numbers = raised.map(numberOf);
  const worth = pointsText(pointsOf(raised));
  if (view.phase === 'draw') return ['Take a card', 'From the stock, or the top discard.'];
  if (raised.length === 0) {
    return [view.phase === 'meld' ? 'Your move' : 'Lay off or discard', 'Tap cards to raise them. End with a discard.'];
  }
  if (meld) {
    const vote = claimNeedsVote(state.options, meld) ? ' The judges have to accept it.' : '';
    return [`${patternTitle(meld.pattern)} · ${worth}`, `Tap the player who gets it.${vote}`];
  }
  if (can('lay-off')) return [`Lay off ${worth}`, `Tap a lit meld${can('discard') ? ', or discard it' : ''}.`];
  if (can('discard')) return [`Discard the ${numbers[0]}?`, 'Tap the discards, or raise more cards.'];
  if (raised.length === 1) return ['Just taken', 'It cannot go straight back on the discards.'];
  if (view.phase !== 'meld') return ['These fit no meld', 'A turn has one meld, before any lay-off.'];
  if (raised.length < SMALLEST_MELD) return ['One more for a meld', 'A meld has at least 3 cards.'];
  if (findMelds(roll, numbers).length > 0) return ['That needs the judges', 'They hear one meld a turn.'];
  return ['Not a meld', missText(whyNot(roll, numbers, highestCard(state.options.deck)), roll)];
}
