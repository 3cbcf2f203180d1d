import { t } from '@lingui/core/macro';
import { ListChecks } from 'lucide-preact';
import type { GameScreens } from '../../../game-kit/game-screens';
import { Die } from '../../../ui/Die';
import type { ScrummyDeck } from '../dealer/contract';
import type { Scrummy } from '../rules/referee';

export const scrummyScreens: GameScreens<Scrummy, ScrummyDeck, object> = {
  id: 'scrummy',
  accent: 'teal',
  blurb: () => t`melds and a d20`,
  caption: ({ reached: points, goal: target = points, seat }, name) =>
    seat === undefined
      ? t`The match ends at ${target}`
      : t`${{ player: name(seat) }} has ${points}; the match ends at ${target}`,
  Art: () => <Die value={7} size={68} />,
  tools: [
    {
      id: 'meld-checker',
      name: () => t`Meld checker`,
      blurb: () => t`Is that a Scrummy meld on this roll?`,
      Icon: ListChecks,
      load: async () => (await import('./meld/Checker')).Checker,
    },
  ],
  loadMatch: async () => (await import('./match')).matchScreens,
  loadDeck: async () => (await import('./deck')).deckScreens,
  loadRules: () => import('./rules'),
  loadStatistics: async () => (await import('./statistics/Statistics')).Statistics,
  loadSampleFacts: async () => (await import('./statistics/sample-facts')).sampleFacts,
};
