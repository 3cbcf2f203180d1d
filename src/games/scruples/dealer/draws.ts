import type { World } from '../../../engine/dealer';
import { range, sum } from '../../../engine/lists';
import { shuffle } from '../../../engine/random';
import { present } from '../../../engine/table';
import type { ScruplesDealerState, ScruplesEntry } from './cards';
import { shuffleDilemmas } from './deck-setup';
import { REPLIES } from './schemas';

export const COPIES_OF_A_REPLY = 12;

/** The next draw or shuffle that is needed to fill each hand to the size that the referee has for it. */
export function nextDraw({ state, hidden }: ScruplesDealerState, { random }: World): ScruplesEntry[] {
  const { dilemmas, replies, hands, held } = hidden;
  if (!dilemmas || !replies) {
    const allReplies = range(COPIES_OF_A_REPLY).flatMap(() => REPLIES);
    return [
      { secret: { type: 'dilemmas', order: shuffleDilemmas(hidden.setup, sum(state.hands), random) } },
      { secret: { type: 'replies', order: shuffle(allReplies, random) } },
    ];
  }
  if (state.stage.name === 'question') return [];
  for (const seat of present(state.table)) {
    const owed = (state.hands[seat] ?? 0) - (hands[seat]?.length ?? 0);
    const count = Math.min(owed, dilemmas.stock.length);
    if (count > 0) return [{ seen: { type: 'drew-dilemmas', seat, count } }];
    if (owed > 0 && dilemmas.discards.length > 0) {
      const order = shuffle(dilemmas.discards, random);
      return [{ seen: { type: 'reshuffled', pile: 'dilemmas' }, secret: { type: 'dilemmas', order } }];
    }
    if (held[seat]) continue;
    if (replies.stock.length > 0) return [{ seen: { type: 'drew-reply', seat } }];
    if (replies.discards.length > 0) {
      const order = shuffle(replies.discards, random);
      return [{ seen: { type: 'reshuffled', pile: 'replies' }, secret: { type: 'replies', order } }];
    }
  }
  return [];
}
