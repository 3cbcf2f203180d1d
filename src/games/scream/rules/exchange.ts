/** A card that a player puts forward from their campsite, to exchange for the new card. */
export interface OutgoingCard {
  /** Null until it has been seen. */
  readonly value: number | null;
  /** Whether it was face up when it was put forward. */
  readonly faceUp: boolean;
}

export type ExchangeVerdict = 'illegal' | 'safe' | 'challengeable' | 'honest' | 'bluff';

function differ(cards: readonly OutgoingCard[]): boolean {
  const first = cards.find(({ value }) => value !== null)?.value;
  return cards.some(({ value }) => value !== null && value !== first);
}

/** A bluff is caught as soon as two values differ, even with cards still to turn. */
export function judgeExchange(cards: readonly OutgoingCard[]): ExchangeVerdict {
  if (cards.length === 0 || differ(cards.filter(({ faceUp }) => faceUp))) return 'illegal';
  if (cards.length === 1 || cards.every(({ faceUp }) => faceUp)) return 'safe';
  if (differ(cards)) return 'bluff';
  return cards.some(({ value }) => value === null) ? 'challengeable' : 'honest';
}
