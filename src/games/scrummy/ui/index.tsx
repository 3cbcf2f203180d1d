import { ListChecks } from 'lucide-preact';
import type { GameScreens } from '../../../game-kit/game-screens';
import { Die } from '../../../ui/Die';
import type { ScrummyDeck } from '../dealer/contract';
import type { Scrummy } from '../rules/referee';

export const scrummyScreens: GameScreens<Scrummy, ScrummyDeck, object> = {
  id: 'scrummy',
  accent: 'teal',
  blurb: 'melds and a d20',
  Art: () => <Die value={7} size={68} />,
  tools: [
    {
      id: 'meld-checker',
      name: 'Meld checker',
      blurb: 'Is that a Scrummy meld on this roll?',
      Icon: ListChecks,
      load: async () => (await import('./meld/Checker')).Checker,
    },
  ],
  loadMatch: async () => (await import('./match')).matchScreens,
  loadDeck: async () => (await import('./deck')).deckScreens,
  loadRules: async () => (await import('./Rules')).Rules,
  loadStatistics: async () => (await import('./statistics/Statistics')).Statistics,
};
