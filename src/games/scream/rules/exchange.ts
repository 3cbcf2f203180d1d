export interface SlidCard {
  /** Null until it has been seen. */
  readonly value: number | null;
  /** How it lay when it was slid. */
  readonly faceUp: boolean;
}

export type ExchangeVerdict = 'illegal' | 'safe' | 'challengeable' | 'honest' | 'bluff';

function differ(cards: readonly SlidCard[]): boolean {
  const first = cards.find(({ value }) => value !== null)?.value;
  return cards.some(({ value }) => value !== null && value !== first);
}

/** A bluff is caught as soon as two values differ, even with cards still to turn. */
export function judgeExchange(cards: readonly SlidCard[]): ExchangeVerdict {
  if (cards.length === 0 || differ(cards.filter(({ faceUp }) => faceUp))) return 'illegal';
  if (cards.length === 1 || cards.every(({ faceUp }) => faceUp)) return 'safe';
  if (differ(cards)) return 'bluff';
  return cards.some(({ value }) => value === null) ? 'challengeable' : 'honest';
}
