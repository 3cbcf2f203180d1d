import type { Viewer } from '../../../engine/dealer';
import { type Dilemma, dilemmaOf } from './box';
import type { ScruplesDeal } from './cards';
import type { Replied, Reply } from './entries';

export interface View {
  /** The viewer's own cards; the table holds none. */
  readonly hand: readonly Dilemma[];
  readonly held: Reply | null;
  /** What was last read out, with its answer once there is one. */
  readonly dilemma: Dilemma | null;
  readonly answer: Replied | null;
  readonly stock: number;
  readonly choosing: boolean;
}

export function viewOf({ hidden }: ScruplesDeal, viewer: Viewer): View {
  const { box, read } = hidden;
  const hand = viewer === 'table' ? [] : (hidden.hands[viewer] ?? []);
  return {
    hand: hand.map((card) => dilemmaOf(box, card)),
    held: viewer === 'table' ? null : (hidden.held[viewer] ?? null),
    dilemma: read && dilemmaOf(box, read.card),
    answer: read?.answer ?? null,
    stock: hidden.dilemmas?.stock.length ?? 0,
    choosing: hidden.choosing,
  };
}
