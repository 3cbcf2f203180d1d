import { plural, t } from '@lingui/core/macro';
import type { DeckMatch } from '../../../../game-kit/match-props';
import { dotted } from '../../../../ui/words';
import type { ScrummyDeck } from '../../dealer/contract';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { highestCard, SMALLEST_MELD } from '../../rules/cards';
import { findMelds, type Meld } from '../../rules/melds';
import { whyNot } from '../../rules/near-miss';
import type { Scrummy } from '../../rules/referee';
import { claimNeedsVote } from '../../rules/state';
import { notAMeldText } from '../meld/wording';
import { patternWords } from '../pattern-words';
import { pointsText } from '../wording';
import { pointsOf } from './raised-cards';

export type Prompt = readonly [title: string, note: string];

/**
 * What the player whose turn it is can do with the raised cards. `fitting` are the legal moves with exactly those.
 * `onlyDiscards` is a hint that nothing in the hand can be laid.
 */
export function promptFor(
  { state, view }: DeckMatch<Scrummy, ScrummyDeck>,
  raised: readonly Card[],
  fitting: readonly Move[],
  meld: Meld | undefined,
  onlyDiscards: boolean,
): Prompt {
  const can = (type: Move['type']): boolean => fitting.some((move) => move.type === type);
  const roll = state.roll ?? 0;
  const numbers = raised.map(numberOf);
  const points = pointsOf(raised);
  if (view.phase === 'draw') return [t`Take a card`, t`From the stock, or the top discard.`];
  if (raised.length === 0) {
    return [
      view.phase === 'meld' ? t`Your move` : t`Lay off or discard`,
      onlyDiscards
        ? t`Nothing to lay this time. Tap a card to discard.`
        : t`Tap cards to choose them. End with a discard.`,
    ];
  }
  if (meld) {
    return [
      dotted(patternWords(meld.pattern).title, pointsText(points)),
      claimNeedsVote(state.options, meld)
        ? t`Tap the player who gets it. The judges have to accept it.`
        : t`Tap the player who gets it.`,
    ];
  }
  if (can('lay-off')) {
    return [
      plural(points, { one: `Lay off # point`, other: `Lay off # points` }),
      can('discard') ? t`Tap a highlighted meld, or Discard.` : t`Tap a highlighted meld.`,
    ];
  }
  if (can('discard')) return [t`Discard the ${{ card: numbers[0] ?? 0 }}?`, t`Tap Discard, or choose more cards.`];
  if (raised.length === 1) return [t`You just took this card`, t`It cannot go straight back on the discards.`];
  if (view.phase !== 'meld') return [t`These fit no meld`, t`A turn has one meld, before any lay-off.`];
  if (raised.length < SMALLEST_MELD) return [t`One more for a meld`, t`A meld has at least 3 cards.`];
  if (findMelds(roll, numbers).length > 0)
    return [t`That needs the judges`, t`You can ask them about only one meld a turn.`];
  return [t`Not a meld`, notAMeldText(whyNot(roll, numbers, highestCard(state.options.deck)), roll)];
}
