import { sum } from '../../../../engine/lists';

// All lengths are in em.
export const LINE_HEIGHT = 2.75;
const SMALLEST_BUTTON = 2.75;
const DIGIT = 0.58;
const BETWEEN_CARDS = 0.45;
const AROUND_CARDS = 1;

/** A meld's cards as they are drawn. Null stands for cards in the middle that are left out. */
export type ShownCards = readonly (number | null)[];

export interface Room {
  readonly width: number;
  readonly lines: number;
}

export function widthOf(cards: ShownCards): number {
  const digits = sum(cards.map((card) => (card === null ? 1.5 : String(card).length)));
  return Math.max(SMALLEST_BUTTON, AROUND_CARDS + digits * DIGIT + (cards.length - 1) * BETWEEN_CARDS);
}

/** Leaves out cards from the middle until the meld fits. Its ends always stay, as lay-offs go there. */
function shortened(cards: readonly number[], width: number): ShownCards {
  let shown: ShownCards = cards;
  for (let kept = cards.length - 2; kept >= 2 && widthOf(shown) > width; kept -= 1) {
    shown = [...cards.slice(0, Math.ceil(kept / 2)), null, ...cards.slice(-Math.floor(kept / 2))];
  }
  return shown;
}

function fitInLines(widths: readonly number[], room: Room): boolean {
  let [lines, used] = [1, 0];
  for (const width of widths) [lines, used] = used + width > room.width ? [lines + 1, width] : [lines, used + width];
  return lines <= room.lines;
}

/**
 * The first of these melds, as many as fit in the room beside a button for the rest. The very first is always shown,
 * if need be shortened.
 */
export function meldsInView(melds: readonly (readonly number[])[], room: Room): ShownCards[] {
  const widest = room.lines === 1 && melds.length > 1 ? room.width - SMALLEST_BUTTON : room.width;
  const all = melds.map((cards) => shortened(cards, widest));
  if (fitInLines(all.map(widthOf), room)) return all;
  const last = all.findLastIndex((_, at) => fitInLines([...all.slice(0, at + 1).map(widthOf), SMALLEST_BUTTON], room));
  return all.slice(0, Math.max(last, 0) + 1);
}
