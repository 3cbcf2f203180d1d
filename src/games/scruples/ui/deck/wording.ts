import type { Names } from '../../../../game-kit/match-props';
import type { Replied, Reply, Seen } from '../../dealer/entries';

export const REPLY_WORDS: Record<Reply, string> = { yes: 'Yes', no: 'No', depends: 'Depends' };

export function answerText({ seat, reply, reason }: Replied, name: Names): string {
  return `${name(seat)} said ${REPLY_WORDS[reply]}${reason ? ` (${reason})` : ''}`;
}

/** Draws are left out: they follow from the answer, and the cards are seen to travel. */
export function narrate(seen: Seen, name: Names): string | null {
  switch (seen.type) {
    case 'reshuffled':
      return `The discarded ${seen.pile} were shuffled`;
    case 'read':
      return `“${seen.text}”`;
    case 'replied':
      return `${answerText(seen, name)}, and ${name(seen.asker)} held ${REPLY_WORDS[seen.held]}`;
    case 'swapped':
      return `${name(seen.seat)} swapped a dilemma`;
    case 'put-away':
      return `${name(seen.seat)} asked for another dilemma`;
    case 'choosing':
      return `${name(seen.seat)} is picking a card to hand over`;
    case 'drew-dilemmas':
    case 'drew-reply':
    case 'handed':
      return null;
  }
}
