import { plural, t } from '@lingui/core/macro';
import type { Verdict } from '../../../../../engine/coach';
import type { Names } from '../../../../../game-kit/match-props';
import { listOf } from '../../../../../ui/words';
import type { ScreamDeck } from '../../../dealer';
import type { CardPick, Choice, ChosenCard } from '../../../dealer/coach/choices';

/** Cards of one's own campsite, to follow "your". */
export function ownCardsText(cards: readonly ChosenCard[]): string {
  const seen = cards.flatMap(({ value }) => (value === null ? [] : String(value)));
  const unseen = cards.length - seen.length;
  return listOf(unseen === 0 ? seen : [...seen, plural(unseen, { one: 'unseen card', other: '# unseen cards' })]);
}

function cardText({ place, value }: ChosenCard, name: Names): string {
  if (place === 'deck') return t`a card of the deck`;
  if (typeof place !== 'number') return t`a face-down discard`;
  const player = name(place);
  return value === null ? t`an unseen card of ${player}’s` : t`${player}’s ${value}`;
}

function pickTitle({ purpose, cards: picked, named }: CardPick, name: Names): string {
  const cards = ownCardsText(picked);
  const anyCards = listOf(picked.map((card) => cardText(card, name)));
  switch (purpose) {
    case 'exchange':
      return t`Exchange your ${cards}`;
    case 'shed':
      return picked.length === 0 ? t`Keep all your cards` : t`Get rid of your ${cards}`;
    case 'peek':
    case 'look':
      return t`View ${anyCards}`;
    case 'name':
      return plural(
        { value: named ?? 0 },
        {
          8: `Call your ${cards} an #`,
          11: `Call your ${cards} an #`,
          other: `Call your ${cards} a #`,
        },
      );
    case 'high':
      return t`Claim that your ${cards} is 8 or more`;
    case 'odd':
      return t`Claim that your ${cards} is odd`;
    case 'pair':
      return t`Claim that your ${cards} total 10 or less`;
    case 'swap':
      return t`Swap ${anyCards}`;
    case 'scout':
      return picked.length === 0 ? t`Leave the card on the deck` : t`Swap it for ${anyCards}`;
  }
}

export function title(choice: Choice, name: Names): string {
  switch (choice.kind) {
    case 'draw':
      return t`Draw from the deck`;
    case 'take': {
      const value = choice.taking?.value ?? null;
      return value === null ? t`Take the discard` : t`Take the ${value}`;
    }
    case 'scream':
      return t`Scream now`;
    case 'discard':
      return t`Discard it`;
    case 'act':
      return t`Use its action`;
    case 'pick':
      return pickTitle(choice, name);
    case 'challenge':
      return t({ message: 'Challenge', context: 'verb' });
    case 'pass':
      return t`Let it stand`;
    case 'give':
      return choice.own ? t`Keep the card yourself` : t`Give it to ${{ player: name(choice.to) }}`;
  }
}

export function verdictTitle({ played, other, cost }: Verdict<ScreamDeck>): string {
  const points = Math.round(Math.abs(cost));
  if (cost <= 0)
    return plural(points, {
      one: 'Well played: that gained about # point',
      other: 'Well played: that gained about # points',
    });
  if (played.kind === 'challenge')
    return plural(points, { one: 'That challenge cost about # point', other: 'That challenge cost about # points' });
  if (played.kind === 'pass')
    return plural(points, {
      one: 'Letting it stand cost about # point',
      other: 'Letting it stand cost about # points',
    });
  if (played.kind === 'scream')
    return plural(points, { one: 'That scream cost about # point', other: 'That scream cost about # points' });
  if (other.kind === 'scream')
    return plural(points, { one: 'Not screaming cost about # point', other: 'Not screaming cost about # points' });
  return plural(points, { one: 'That move cost about # point', other: 'That move cost about # points' });
}
