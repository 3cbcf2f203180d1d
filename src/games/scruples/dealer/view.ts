import type { Viewer } from '../../../engine/dealer';
import type { ScruplesDealerState } from './cards';
import { type DealtDilemma, dilemmaOf } from './deck-setup';
import type { Replied, Reply } from './schemas';

export interface View {
  /** The viewer's own cards. Empty for the viewer 'table'. */
  readonly hand: readonly DealtDilemma[];
  readonly held: Reply | null;
  /** What was last read out, with its answer once there is one. */
  readonly dilemma: DealtDilemma | null;
  readonly answer: Replied | null;
  /** How many dilemmas are in the draw pile. */
  readonly stock: number;
  readonly choosing: boolean;
}

export function viewOf({ hidden }: ScruplesDealerState, viewer: Viewer): View {
  const { setup, read } = hidden;
  const hand = viewer === 'table' ? [] : (hidden.hands[viewer] ?? []);
  return {
    hand: hand.map((card) => dilemmaOf(setup, card)),
    held: viewer === 'table' ? null : (hidden.held[viewer] ?? null),
    dilemma: read && dilemmaOf(setup, read.card),
    answer: read?.answer ?? null,
    stock: hidden.dilemmas?.stock.length ?? 0,
    choosing: hidden.choosing,
  };
}
