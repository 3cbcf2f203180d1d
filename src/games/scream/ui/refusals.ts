import { plural, t } from '@lingui/core/macro';
import type { Explanation, RefusalDetails } from '../../../game-kit/game-screens';
import type { Scream } from '../rules/referee';

export function faceUpCardsDiffer(): string {
  return t`Face-up cards can only be exchanged together if they have the same value.`;
}

export function refusals({ player, number }: RefusalDetails): Record<Scream['reason'], Explanation> {
  return {
    'already-screamed': {
      text: t`${player} has already screamed, and a round has only one scream.`,
      section: 'scream',
    },
    'screamer-has-no-turn': { text: t`${player} screamed, and so gets no more turns this round.`, section: 'scream' },
    'sitting-out': { text: t`${player} joined during this round, and plays from the next one.`, section: 'joining' },
    'face-up-cards-differ': { text: faceUpCardsDiffer(), section: 'exchanging' },
    'own-claim': { text: t`Nobody can challenge their own claim.`, section: 'challenges' },
    'out-of-turn': { text: t`It is ${player}’s turn.`, section: 'turn' },
    'round-over': { text: t`The round is over. Score it, or tap Undo to go on playing it.`, section: 'scoring' },
    'round-in-play': { text: t`Cards are counted only when the round is over.`, section: 'scoring' },
    'campsite-missing': { text: t`Everyone’s cards must be counted before the round is scored.`, section: 'scoring' },
    'wrong-sum': { text: t`Those scores do not match the cards that were counted.`, section: 'scoring' },
    'no-such-card': { text: t`Cards run from 1 to 13.`, section: 'setting-up' },
    'nothing-to-exchange': { text: t`To take a discard, you need a card to give in exchange.`, section: 'turn' },
    'no-discards': { text: t`There is no discard to take.`, section: 'turn' },
    'discards-closed': {
      text: t`Nobody has drawn for three turns each, so the next card must come from the deck.`,
      section: 'scoring',
    },
    'scream-taken': { text: t`Someone has already screamed this round.`, section: 'scream' },
    'too-many-to-scream': { text: t`You can scream only with two cards or fewer.`, section: 'scream' },
    'must-exchange': {
      text: t`A card from the discards must be exchanged. Its action cannot be used.`,
      section: 'turn',
    },
    'no-action': { text: t`This card has no action that can be used now.`, section: 'actions' },
    'card-stays-put': { text: t`The card named with a 7 stays where it is.`, section: 'actions' },
    'out-of-reach': { text: t`That card cannot be picked for this.`, section: 'actions' },
    'cannot-name': { text: t`Name a value other than 7 whose action can be used now.`, section: 'actions' },
    'pick-more': { text: plural({ cards: number }, { one: 'Pick # card first.', other: 'Pick # cards first.' }) },
    'not-now': { text: t`That cannot be done at this point of the turn.`, section: 'turn' },
    'mid-turn': { text: t`Finish this turn first.`, section: 'joining' },
    'dealer-does-that': { text: t`With a digital deck, the app does that itself.` },
  };
}
