import { t } from '@lingui/core/macro';
import type { Names } from '../../../../game-kit/match-props';
import type { Seen } from '../../dealer/moves';

/** Where a card was, from the side of the player who picked it. Messages name the cards in this order. */
const SOURCES = ['own', 'opponent', 'deck', 'discards'] as const;

interface PickedCard {
  readonly source: (typeof SOURCES)[number];
  /** The name of the player whose card it was; empty for a card in a pile. */
  readonly owner: string;
  readonly place: Seen['cards'][number]['place'];
  readonly value: number | null;
}

/** In the order of `SOURCES`, and face-up cards first within each. */
function pickedCards({ seat, cards }: Seen, name: Names): PickedCard[] {
  const rank = ({ source, value }: PickedCard): number => SOURCES.indexOf(source) * 2 + Number(value === null);
  return cards
    .map(({ place, value }): PickedCard => {
      if (typeof place === 'number')
        return { source: place === seat ? 'own' : 'opponent', owner: name(place), place, value };
      return { source: place === 'deck' ? 'deck' : 'discards', owner: '', place, value };
    })
    .toSorted((one, other) => rank(one) - rank(other));
}

export function lookedText(seen: Seen, name: Names): string | null {
  const player = name(seen.seat);
  const [first, second] = pickedCards(seen, name);
  if (!first) return null;
  if (!second) return lookedAtOne(player, first);
  return first.place === second.place ? lookedAtTwoInOnePlace(player, first) : lookedInTwoPlaces(player, first, second);
}

function lookedAtOne(player: string, { source, owner }: PickedCard): string {
  switch (source) {
    case 'own':
      return t`${player} looked at one of their own cards`;
    case 'opponent':
      return t`${player} looked at one of ${owner}’s cards`;
    case 'deck':
      return t`${player} looked at a card in the deck`;
    case 'discards':
      return t`${player} looked at a card in the discards`;
  }
}

function lookedAtTwoInOnePlace(player: string, { source, owner }: PickedCard): string {
  switch (source) {
    case 'own':
      return t`${player} looked at two of their own cards`;
    case 'opponent':
      return t`${player} looked at two of ${owner}’s cards`;
    case 'deck':
      return t`${player} looked at the top two cards of the deck`;
    case 'discards':
      return t`${player} looked at the top two cards of the discards`;
  }
}

function lookedInTwoPlaces(player: string, { source, owner }: PickedCard, second: PickedCard): string {
  if (source === 'own') {
    if (second.source === 'deck') return t`${player} looked at one of their own cards and one in the deck`;
    if (second.source === 'discards') return t`${player} looked at one of their own cards and one in the discards`;
    return t`${player} looked at one of their own cards and one of ${{ owner: second.owner }}’s`;
  }
  if (source === 'opponent') {
    if (second.source === 'deck') return t`${player} looked at one of ${owner}’s cards and one in the deck`;
    if (second.source === 'discards') return t`${player} looked at one of ${owner}’s cards and one in the discards`;
    return t`${player} looked at one of ${owner}’s cards and one of ${{ otherOwner: second.owner }}’s`;
  }
  return t`${player} looked at a card in the deck and one in the discards`;
}

export function swappedText(seen: Seen, name: Names): string | null {
  const player = name(seen.seat);
  const [first, second] = pickedCards(seen, name);
  if (!first || !second) return null;
  const { owner, value } = first;
  const { owner: otherOwner, value: otherValue } = second;
  if (first.source === 'opponent') {
    if (value === null) return t`${player} swapped ${owner}’s face-down card with ${otherOwner}’s face-down card`;
    return otherValue === null
      ? t`${player} swapped ${owner}’s ${value} with ${otherOwner}’s face-down card`
      : t`${player} swapped ${owner}’s ${value} with ${otherOwner}’s ${otherValue}`;
  }
  if (value === null) {
    return otherValue === null
      ? t`${player} swapped their own face-down card with ${otherOwner}’s face-down card`
      : t`${player} swapped their own face-down card with ${otherOwner}’s ${otherValue}`;
  }
  return otherValue === null
    ? t`${player} swapped their own ${value} with ${otherOwner}’s face-down card`
    : t`${player} swapped their own ${value} with ${otherOwner}’s ${otherValue}`;
}

export function swappedWithDeckText(seen: Seen, name: Names): string {
  const player = name(seen.seat);
  const [card] = pickedCards(seen, name);
  if (!card) return t`${player} looked at the top of the deck and left it there`;
  const { source, owner, value } = card;
  if (source === 'own') {
    return value === null
      ? t`${player} swapped the top of the deck with their own face-down card`
      : t`${player} swapped the top of the deck with their own ${value}`;
  }
  return value === null
    ? t`${player} swapped the top of the deck with ${owner}’s face-down card`
    : t`${player} swapped the top of the deck with ${owner}’s ${value}`;
}
