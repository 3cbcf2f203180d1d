import { actionOf } from '../setup';
import type { Purpose } from '../stages';
import {
  actionCandidates,
  type Bot,
  bestGain,
  type Candidate,
  costSaved,
  rateClaim,
  rateExchange,
  rateLook,
  replacementGain,
  withChallengeRisk,
} from './candidates';
import type { CardEstimate } from './estimate';

/** Rates any cards that may be picked, also those that no bot would consider. */
export function ratePick(bot: Bot, purpose: Purpose, cards: readonly CardEstimate[], named?: number): Candidate {
  const { held, deck, setup } = bot.view;
  const [one, other] = cards;
  if (!one) return { cards, gain: 0 };
  switch (purpose) {
    case 'exchange':
      return rateExchange(bot, cards, held[0] ? bot.estimateCard(held[0].card) : bot.unseenCard);
    case 'shed':
      return { cards, gain: costSaved(bot, cards) };
    case 'peek':
    case 'look':
      return rateLook(bot, cards);
    case 'name': {
      const action = actionOf(setup, named ?? 0);
      const candidates = action ? actionCandidates(bot, action) : [];
      const gain = bestGain(candidates.filter((candidate) => !candidate.cards.includes(one)));
      return withChallengeRisk(bot, 'name', { cards, gain, named });
    }
    case 'high':
    case 'odd':
    case 'pair':
      return rateClaim(bot, purpose, cards);
    case 'swap':
      return { cards, gain: other ? replacementGain(bot, one, other) + replacementGain(bot, other, one) : 0 };
    case 'scout':
      return { cards, gain: deck.top[0] ? replacementGain(bot, one, bot.estimateCard(deck.top[0])) : 0 };
  }
}
