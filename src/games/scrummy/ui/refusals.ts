import { t } from '@lingui/core/macro';
import type { Explanation, RefusalDetails } from '../../../game-kit/game-screens';
import type { Reason } from '../rules/reasons';

export function refusals({ player, number }: RefusalDetails): Record<Reason, Required<Explanation>> {
  return {
    'not-yourself': { section: 'turn', text: t`Cards go in front of another player, never yourself.` },
    'too-few': { section: 'melds', text: t`A meld has at least 3 cards.` },
    'no-cards': { section: 'melds', text: t`Choose some cards first.` },
    'no-such-card': { section: 'set-up', text: t`This deck has no such card.` },
    'no-such-roll': { section: 'turn', text: t`The die has no such number.` },
    'no-pattern': {
      section: 'patterns',
      text: t`These cards make no pattern that the app knows. Invent one and ask the table.`,
    },
    'set-of-zeros': { section: 'melds', text: t`A set must equal the roll, and a 0 cannot be rolled.` },
    'set-of-another': { section: 'melds', text: t`The cards of a set must equal the roll.` },
    'roll-in-middle': {
      section: 'melds',
      text: t`The roll must be at an end of the meld or just beyond one, not in the middle.`,
    },
    'roll-elsewhere': {
      section: 'melds',
      text: t`The roll must be an end card of the meld, or the next number beyond one.`,
    },
    'needs-name': { section: 'inventing', text: t`An invented pattern needs a name.` },
    'needs-vote': { section: 'inventing', text: t`The judges have to accept this first.` },
    'no-judges': { section: 'inventing', text: t`Nobody is left to judge it.` },
    'one-proposal': {
      section: 'inventing',
      text: t`You can ask the judges about only one meld and one lay-off a turn.`,
    },
    'judges-are-out': { section: 'inventing', text: t`The judges have not decided yet.` },
    'does-not-fit': { section: 'laying-off', text: t`A lay-off must continue the meld’s own pattern, with no gap.` },
    'old-cards-moved': { section: 'laying-off', text: t`The cards already in a meld stay in their order.` },
    'no-such-meld': { section: 'laying-off', text: t`That meld is not on the table.` },
    'already-laid': { section: 'turn', text: t`That meld is on the table already.` },
    'no-points': { section: 'end', text: t`That would change nothing.` },
    'below-zero': { section: 'end', text: t`A score cannot go below 0.` },
    'already-drawn': { section: 'turn', text: t`You take one card a turn.` },
    'no-discards': { section: 'turn', text: t`There is no discard to take.` },
    'draw-first': { section: 'turn', text: t`Take a card first.` },
    'not-in-hand': { section: 'turn', text: t`You can only play cards from your hand.` },
    'just-taken': { section: 'turn', text: t`The card just taken from the discards cannot go straight back.` },
    'too-late-to-meld': { section: 'turn', text: t`A turn has one meld, and it comes before any lay-off.` },
    'finish-the-turn': {
      section: 'joining',
      text: t`This can only be done between turns, before the next card is taken.`,
    },
    'dealers-job': { section: 'turn', text: t`With a digital deck, the app does that itself.` },
    'no-more-copies': {
      section: 'laying-off',
      text: t`That would put more copies of the ${number} on the table than the deck holds.`,
    },
    'roll-again': { section: 'set-up', text: t`With this deck, any roll above ${number} is rolled again.` },
    'meld-closed': { section: 'joining', text: t`${player} has left, so nothing can be added to their melds.` },
    'not-their-turn': { section: 'turn', text: t`It is not ${player}’s turn.` },
  };
}
