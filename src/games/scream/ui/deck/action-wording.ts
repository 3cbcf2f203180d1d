import { t } from '@lingui/core/macro';
import type { Action, StandIn } from '../../dealer/setup';

export function actionText(action: Action): string {
  switch (action) {
    case 'peek':
      return t`View one face-down card.`;
    case 'look':
      return t`View any two cards.`;
    case 'name':
      return t`Name the value of a face-down card of yours; use that action.`;
    case 'high':
      return t`Claim one of your face-down cards is 8 or more; discard it.`;
    case 'odd':
      return t`Claim one of your face-down cards is odd; give it away.`;
    case 'pair':
      return t`Claim two of your face-down cards total 10 or less; discard both.`;
    case 'swap':
      return t`Swap two cards from different campsites, unseen.`;
    case 'scout':
      return t`View the top of the deck; you may swap it with any campsite card.`;
    case 'gift':
      return t`Add the top of the deck, unseen, to any campsite.`;
  }
}

export function standInName(standIn: StandIn): string {
  switch (standIn) {
    case 'peek':
      return t`View a card`;
    case 'high':
      return t`Discard a high card`;
    case 'odd':
      return t`Give away an odd card`;
    case 'pair':
      return t`Discard two low cards`;
    case 'swap':
      return t`Swap two cards`;
    case 'scout':
      return t`View the top of the deck`;
    case 'gift':
      return t`Give a card from the deck`;
  }
}

export function actionSource(action: Action): string {
  return action === 'look' || action === 'name' ? t`The publisher’s action` : t`Our own action`;
}
