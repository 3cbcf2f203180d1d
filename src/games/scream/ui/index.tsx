import { t } from '@lingui/core/macro';
import { ArrowLeftRight } from 'lucide-preact';
import type { GameScreens } from '../../../game-kit/game-screens';
import { NumberCard } from '../../../ui/NumberCard';
import type { ScreamDeck } from '../dealer';
import type { Setup } from '../dealer/setup';
import type { Scream } from '../rules/referee';

export const screamScreens: GameScreens<Scream, ScreamDeck, Setup> = {
  id: 'scream',
  accent: 'orange',
  blurb: () => t`memory and bluff`,
  caption: ({ reached: round, goal: rounds = round }) => t`Round ${round} of ${rounds}`,
  Art: () => (
    <span style={{ display: 'flex', flex: 'none' }} aria-hidden>
      <span style={{ display: 'flex', rotate: '-9deg' }}>
        <NumberCard value={null} width={44} />
      </span>
      <span style={{ display: 'flex', rotate: '8deg', marginInlineStart: '-16px' }}>
        <NumberCard value={13} width={44} />
      </span>
    </span>
  ),
  tools: [
    {
      id: 'exchange',
      name: () => t`Exchange checker`,
      blurb: () => t`Is it allowed, and who does what?`,
      Icon: ArrowLeftRight,
      load: async () => (await import('./table/ExchangeChecker')).ExchangeChecker,
    },
  ],
  loadMatch: async () => (await import('./match')).matchScreens,
  loadDeck: async () => (await import('./deck')).deckScreens,
  loadRules: () => import('./rules'),
  loadStatistics: async () => (await import('./Statistics')).Statistics,
  loadSampleFacts: async () => (await import('./sample-facts')).sampleFacts,
};
