import type { Refusal } from '../../../engine/result';
import type { Explanation } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { countOf } from '../../../ui/old-globals';

export function explain({ reason, seat, number = 0 }: Refusal, name: Names): Explanation | null {
  const who = seat === undefined ? 'That player' : name(seat);
  const explanations: Record<string, readonly [text: string, section?: string]> = {
    'asking-yourself': ['A dilemma is put to someone else.', 'turn'],
    'not-your-turn': [`It is ${who}’s turn to ask.`, 'turn'],
    'already-asked': [`The dilemma has been put to ${who}.`, 'turn'],
    'laps-are-up': ['The last lap is over, so there are no more questions.', 'end'],
    'fifth-spent': [`${who} has already pleaded the Fifth, and each player has only one.`, 'fifth'],
    'one-fifth-a-question': [`This dilemma has already met a Fifth, so ${who} must answer.`, 'fifth'],
    'ask-someone-else': [`${who} pleaded the Fifth, so the dilemma goes to someone else.`, 'fifth'],
    'nobody-else-to-ask': ['A Fifth sends the dilemma to someone else, and nobody else is left.', 'fifth'],
    'no-answer': [`${who} has no answer that can still be challenged.`, 'challenge'],
    'own-answer': ['Nobody can challenge their own answer.', 'challenge'],
    'last-card': [`${who} is down to one card, and so can neither challenge nor be challenged.`, 'challenge'],
    'asker-first': [`${who} asked the question, and so has first refusal.`, 'challenge'],
    'called-first': [`${who} called first.`, 'challenge'],
    'too-many-chips': [`That is too many chips for ${countOf(number, 'voter')}.`, 'vote'],
    'not-a-count': ['Chips and cards are counted in whole numbers.'],
    'challenge-under-way': ['A challenge is under way. Settle it first.', 'challenge'],
    'question-under-way': ['A dilemma is waiting for its answer. Finish the turn first.', 'table'],
    'out-of-order': ['The match has moved on since then.'],
    'dealers-job': ['With a digital deck, only the app moves the cards.', 'digital'],
    'not-in-hand': ['That card is not in your hand.'],
    'no-spare-card': ['There is no dilemma left to draw in its place.', 'digital'],
    'too-few-dilemmas': [`A new player needs ${countOf(number, 'dilemma')}, and too few are left to draw.`, 'digital'],
  };
  const [text, section] = explanations[reason] ?? [];
  return text ? { text, section } : null;
}
