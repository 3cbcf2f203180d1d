import type { Seat } from '../../../../engine/table';
import type { Names } from '../../../../game-kit/match-props';
import { aNumber, countOf } from '../../../../ui/old-globals';
import { listOf } from '../../../../ui/words';
import type { Deed, Seen, Sighting } from '../../dealer/deeds';
import type { Action } from '../../dealer/setup';
import type { Claim } from '../../dealer/steps';
import { judgeExchange } from '../../rules/exchange';

export const ACTION_WORDS: Record<Action, { readonly name: string; readonly text: string }> = {
  peek: { name: 'Peek', text: 'View one face-down card.' },
  look: { name: 'Look', text: 'View any two cards.' },
  name: { name: 'Name', text: 'Name the value of a face-down card of yours; use that action.' },
  high: { name: 'High', text: 'Claim one of your face-down cards is 8 or more; discard it.' },
  odd: { name: 'Odd', text: 'Claim one of your face-down cards is odd; give it away.' },
  pair: { name: 'Low two', text: 'Claim two of your face-down cards total 10 or less; discard both.' },
  swap: { name: 'Swap', text: 'Swap two cards from different campsites, unseen.' },
  scout: { name: 'Scout', text: 'View the top of the deck; you may swap it with any campsite card.' },
  gift: { name: 'Gift', text: 'Add the top of the deck, unseen, to any campsite.' },
};

/** "Ada claims that …" */
export function claimText(
  { seat, about, named }: Omit<Claim, 'cards'>,
  values: readonly (number | null)[],
  name: Names,
): string {
  const shown = values.find((value) => value !== null);
  const claims = {
    exchange: `${countOf(values.length, 'card')} ${shown ? `are ${shown}s` : 'match'}`,
    name: `a card is ${aNumber(named ?? 0)}`,
    high: 'a card is 8 or more',
    odd: 'a card is odd',
    pair: '2 cards total 10 or less',
  };
  return `${name(seat)} claims that ${claims[about]}`;
}

function face({ value }: Sighting): string {
  return value === null ? 'a face-down card' : aNumber(value);
}

function whence(card: Sighting, actor: Seat, name: Names): string {
  const { place, value } = card;
  if (typeof place !== 'number') return `a card in the ${place}`;
  return `${place === actor ? 'their own' : `${name(place)}’s`} ${value ?? 'face-down card'}`;
}

function looked(cards: readonly Sighting[], actor: Seat, name: Names): string {
  const [one, other] = cards;
  if (!one || one.place !== other?.place) return listOf(cards.map((card) => whence(card, actor, name)));
  if (typeof one.place !== 'number') return `the top two cards of the ${one.place}`;
  return `two of ${one.place === actor ? 'their own' : `${name(one.place)}’s`} cards`;
}

function confirmed({ seat, about, cards }: Seen, name: Names): string | null {
  const who = name(seat);
  const values = cards.map(({ value }) => value);
  const picked = cards.map((card) => whence(card, seat, name));
  switch (about) {
    case 'shed':
      return cards[0] ? `${who} shed ${face(cards[0])}` : `${who} shed nothing`;
    case 'peek':
    case 'look':
      return `${who} looked at ${looked(cards, seat, name)}`;
    case 'swap':
      return `${who} swapped ${picked.join(' with ')}`;
    case 'scout':
      return picked[0] ? `${who} swapped the top of the deck with ${picked[0]}` : `${who} left the top of the deck`;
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

function carriedOut({ seat, about, cards }: Seen, name: Names): string | null {
  const [first] = cards;
  const gone = first && cards.length === 1 ? face(first) : countOf(cards.length, 'card');
  if (about === 'exchange') return `${name(seat)} exchanged ${gone}`;
  return about === 'high' || about === 'pair' ? `${name(seat)} discarded ${gone}` : null;
}

const SMALL_MOVES: Partial<Record<Deed['type'], string>> = {
  ready: 'was ready',
  trade: 'rearranged their cards',
  pick: 'picked a card',
  unpick: 'put a card back',
  confirm: 'confirmed their pick',
  challenge: 'called a challenge',
  pass: 'let it stand',
  place: 'placed a card',
};

export function nameSmallMove({ seat, deed }: Seen, name: Names): string | null {
  const words = SMALL_MOVES[deed.type];
  return words ? `${name(seat)} ${words}` : null;
}

export function narrate(seen: Seen, name: Names): string | null {
  const { seat, deed, about, cards } = seen;
  const who = name(seat);
  const card = cards[0] ? face(cards[0]) : 'a card';
  switch (deed.type) {
    case 'deal':
      return `${who} dealt`;
    case 'draw':
      return `${who} drew a card`;
    case 'take':
      return `${who} took ${card} from the discards`;
    case 'discard':
      return `${who} discarded ${card}`;
    case 'act':
      return `${who} played ${card} for its action`;
    case 'name':
      return claimText({ seat, about: 'name', named: deed.value }, [], name);
    case 'confirm':
      return confirmed(seen, name);
    case 'turn-up':
      return `${who} turned up ${listOf(cards.map(face))}`;
    case 'carry-out':
      return carriedOut(seen, name);
    case 'penalty':
      return `${who} drew a penalty card`;
    case 'place':
      if (about === 'penalty') return null;
      return deed.to === seat ? `${who} added ${card} to their campsite` : `${who} gave ${name(deed.to)} ${card}`;
    case 'lapse':
      return `${who}’s action had nothing left to act on`;
    case 'showdown':
      return 'The campsites were turned up';
    default:
      return null;
  }
}
