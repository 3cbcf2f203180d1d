import { t } from '@lingui/core/macro';
import { titleKey } from '../../records/names';
import { PLAIN_TITLE, type Title, type Titles } from '../../records/titles';

/** Common games that need nothing but settings. Each gives only what differs from `PLAIN_TITLE`. */
function suggestedTitles(): (Partial<Title> & Pick<Title, 'name'>)[] {
  return [
    { name: t({ message: 'Hearts', context: 'a card game' }), lowestWins: true, target: 100 },
    { name: t({ message: 'Spades', context: 'a card game' }), kind: 'teams', target: 500 },
    { name: t`Euchre`, kind: 'teams', target: 10 },
    { name: t`Canasta`, kind: 'teams', target: 5000 },
    { name: t`Gin rummy`, target: 100 },
    { name: t`Uno`, target: 500 },
    { name: t`Skyjo`, lowestWins: true, target: 100 },
    { name: t`Mexican Train`, lowestWins: true },
    { name: t`Scrabble`, takesTurns: true },
    { name: t`Chess`, pickWinner: true },
    { name: t`Codenames`, kind: 'teams', pickWinner: true },
    { name: t`Pandemic`, kind: 'cooperative', pickWinner: true },
    { name: t`Hanabi`, kind: 'cooperative' },
    { name: t`Ticket to Ride`, categories: [t`Routes`, t`Tickets made`, t`Tickets missed`, t`Longest path`] },
    {
      name: t`7 Wonders`,
      categories: [t`Military`, t`Coins`, t`Wonder`, t`Civilian`, t`Commerce`, t`Guilds`, t`Science`],
    },
    {
      name: t`Wingspan`,
      categories: [t`Birds`, t`Bonus cards`, t`Round goals`, t`Eggs`, t`Stored food`, t`Tucked cards`],
    },
  ];
}

/** The known titles, and after them the suggested ones that the phone does not know. */
export function withSuggestions(known: Titles): Titles {
  const titles = new Map(known);
  for (const title of suggestedTitles()) {
    if (!titles.has(titleKey(title.name))) titles.set(titleKey(title.name), { ...PLAIN_TITLE, ...title });
  }
  return titles;
}
