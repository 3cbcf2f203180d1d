import { plural, t } from '@lingui/core/macro';
import type { Explanation, RefusalDetails } from '../../../game-kit/game-screens';
import type { Reason } from '../rules/reasons';

export function refusals({ player, number }: RefusalDetails): Record<Reason, Explanation> {
  return {
    'asking-yourself': { text: t`The asker must ask someone else.`, section: 'turn' },
    'not-your-turn': { text: t`It is ${player}’s turn to ask.`, section: 'turn' },
    'already-asked': { text: t`${player} has already been asked this dilemma.`, section: 'turn' },
    'laps-are-up': { text: t`The last lap is over, so there are no more questions.`, section: 'end' },
    'fifth-spent': {
      text: t`${player} has already pleaded the Fifth, and may do so only once a match.`,
      section: 'fifth',
    },
    'one-fifth-a-question': {
      text: t`Someone has already pleaded the Fifth on this dilemma, so ${player} must answer.`,
      section: 'fifth',
    },
    'ask-someone-else': {
      text: t`${player} pleaded the Fifth, so the dilemma goes to someone else.`,
      section: 'fifth',
    },
    'nobody-else-to-ask': {
      text: t`Pleading the Fifth sends the dilemma to someone else, and nobody else is left.`,
      section: 'fifth',
    },
    'no-answer': { text: t`${player} has no answer that can still be challenged.`, section: 'challenge' },
    'own-answer': { text: t`Nobody can challenge their own answer.`, section: 'challenge' },
    'last-card': {
      text: t`${player} is down to one card, and so can neither challenge nor be challenged.`,
      section: 'challenge',
    },
    'asker-first': {
      text: t`${player} asked the question, and so has the first chance to challenge.`,
      section: 'challenge',
    },
    'called-first': { text: t`${player} was the first to call a challenge.`, section: 'challenge' },
    'too-many-chips': {
      text: plural(
        { voters: number },
        { one: 'That is too many chips for # voter.', other: 'That is too many chips for # voters.' },
      ),
      section: 'vote',
    },
    'not-a-count': { text: t`Chips and cards are counted in whole numbers.` },
    'challenge-under-way': { text: t`A challenge is under way. Finish it first.`, section: 'challenge' },
    'question-under-way': { text: t`A dilemma is waiting for its answer. Finish the turn first.`, section: 'table' },
    'hands-unknown': {
      text: t`Only challenges were followed, so the phone does not know who is ahead. Tap the winner, or catch up.`,
      section: 'table',
    },
    'out-of-order': { text: t`The match has moved on since then.` },
    'dealers-job': { text: t`With a digital deck, only the app moves the cards.`, section: 'digital' },
    'not-in-hand': { text: t`That card is not in your hand.` },
    'no-spare-card': { text: t`There is no dilemma left to draw in its place.`, section: 'digital' },
    'too-few-dilemmas': {
      text: plural(
        { dilemmas: number },
        {
          one: 'A new player needs # dilemma, and too few are left to draw.',
          other: 'A new player needs # dilemmas, and too few are left to draw.',
        },
      ),
      section: 'digital',
    },
  };
}
