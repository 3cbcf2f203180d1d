import { plural, t } from '@lingui/core/macro';
import type { Names } from '../../../../game-kit/match-props';
import { listOf } from '../../../../ui/words';
import type { Seen } from '../../dealer/moves';
import type { Claim } from '../../dealer/stages';
import { judgeExchange } from '../../rules/exchange';
import { exchangedText } from '../wording';
import { lookedText, swappedText, swappedWithDeckText } from './picked-cards-wording';

// A message about a card's value has forms for 8 and 11, because English says "an 8" and "an 11".

/** `values` has one item for each claimed card: null where the card is face down. */
export function claimText(
  { seat, about, named }: Omit<Claim, 'cards'>,
  values: readonly (number | null)[],
  name: Names,
): string {
  const player = name(seat);
  switch (about) {
    case 'exchange': {
      const cards = values.length;
      const value = values.find((shown) => shown !== null);
      return value === undefined
        ? plural(cards, { one: `${player} claims that # card matches`, other: `${player} claims that # cards match` })
        : plural(cards, {
            one: `${player} claims that # card is worth ${value}`,
            other: `${player} claims that # cards are ${value}s`,
          });
    }
    case 'name':
      return plural(
        { value: named ?? 0 },
        {
          8: `${player} claims that a card is an #`,
          11: `${player} claims that a card is an #`,
          other: `${player} claims that a card is a #`,
        },
      );
    case 'high':
      return t`${player} claims that a card is 8 or more`;
    case 'odd':
      return t`${player} claims that a card is odd`;
    case 'pair':
      return t`${player} claims that 2 cards total 10 or less`;
  }
}

function putUnderDiscardsText(player: string, value: number | null): string {
  return value === null
    ? t`${player} put a face-down card under the discards`
    : plural(value, {
        8: `${player} put an # under the discards`,
        11: `${player} put an # under the discards`,
        other: `${player} put a # under the discards`,
      });
}

function discardedText(player: string, value: number | null): string {
  return value === null
    ? t`${player} discarded a face-down card`
    : plural(value, {
        8: `${player} discarded an #`,
        11: `${player} discarded an #`,
        other: `${player} discarded a #`,
      });
}

function confirmedText(seen: Seen, name: Names): string | null {
  const { seat, about, cards } = seen;
  const player = name(seat);
  const values = cards.map(({ value }) => value);
  switch (about) {
    case 'shed':
      return cards[0] ? putUnderDiscardsText(player, cards[0].value) : t`${player} kept all their cards`;
    case 'peek':
    case 'look':
      return lookedText(seen, name);
    case 'swap':
      return swappedText(seen, name);
    case 'scout':
      return swappedWithDeckText(seen, name);
    case 'exchange': {
      const safe = judgeExchange(values.map((value) => ({ value, faceUp: value !== null }))) === 'safe';
      return safe ? null : claimText({ seat, about, named: null }, values, name);
    }
    case 'high':
    case 'odd':
    case 'pair':
      return claimText({ seat, about, named: null }, values, name);
    default:
      return null;
  }
}

function carriedOutText({ about, cards }: Seen, player: string): string | null {
  const value = cards[0]?.value ?? null;
  if (about === 'exchange') {
    if (cards.length !== 1) return exchangedText(player, cards.length);
    return value === null
      ? t`${player} exchanged a face-down card`
      : plural(value, {
          8: `${player} exchanged an #`,
          11: `${player} exchanged an #`,
          other: `${player} exchanged a #`,
        });
  }
  if (about !== 'high' && about !== 'pair') return null;
  if (cards.length === 1) return discardedText(player, value);
  return plural({ cards: cards.length }, { one: `${player} discarded # card`, other: `${player} discarded # cards` });
}

/** `receiver` is null where the player added the card to their own campsite. */
function placedText(player: string, receiver: string | null, value: number | null): string {
  if (receiver === null) {
    return value === null
      ? t`${player} added a face-down card to their campsite`
      : plural(value, {
          8: `${player} added an # to their campsite`,
          11: `${player} added an # to their campsite`,
          other: `${player} added a # to their campsite`,
        });
  }
  return value === null
    ? t`${player} gave ${receiver} a face-down card`
    : plural(value, {
        8: `${player} gave ${receiver} an #`,
        11: `${player} gave ${receiver} an #`,
        other: `${player} gave ${receiver} a #`,
      });
}

/** For Undo, which also names the moves that `narrate` leaves out. */
export function nameSmallMove({ seat, deed }: Seen, name: Names): string | null {
  const player = name(seat);
  switch (deed.type) {
    case 'ready':
      return t`${player} was ready`;
    case 'trade':
      return t`${player} rearranged their cards`;
    case 'pick':
      return t`${player} picked a card`;
    case 'unpick':
      return t`${player} put a card back`;
    case 'confirm':
      return t`${player} confirmed their pick`;
    case 'challenge':
      return t`${player} called a challenge`;
    case 'pass':
      return t`${player} let it stand`;
    case 'place':
      return t`${player} placed a card`;
    default:
      return null;
  }
}

export function narrate(seen: Seen, name: Names): string | null {
  const { seat, deed, about, cards } = seen;
  const player = name(seat);
  const value = cards[0]?.value ?? null;
  switch (deed.type) {
    case 'deal':
      return t`${player} dealt`;
    case 'draw':
      return t`${player} drew a card`;
    case 'take':
      return value === null
        ? t`${player} took a face-down card from the discards`
        : plural(value, {
            8: `${player} took an # from the discards`,
            11: `${player} took an # from the discards`,
            other: `${player} took a # from the discards`,
          });
    case 'discard':
      return discardedText(player, value);
    case 'act':
      return plural(
        { value: value ?? 0 },
        {
          8: `${player} played an # for its action`,
          11: `${player} played an # for its action`,
          other: `${player} played a # for its action`,
        },
      );
    case 'name':
      return claimText({ seat, about: 'name', named: deed.value }, [], name);
    case 'confirm':
      return confirmedText(seen, name);
    case 'turn-up':
      return t`${player} turned over ${{ values: listOf(cards.map((card) => String(card.value))) }}`;
    case 'carry-out':
      return carriedOutText(seen, player);
    case 'penalty':
      return t`${player} drew a penalty card`;
    case 'place':
      return about === 'penalty' ? null : placedText(player, deed.to === seat ? null : name(deed.to), value);
    case 'lapse':
      return t`${player}’s action had no cards left to act on`;
    case 'showdown':
      return t`All campsites were turned face up`;
    default:
      return null;
  }
}
