import { t } from '@lingui/core/macro';
import { Library } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameScreens } from '../../../game-kit/game-screens';
import { Chip } from '../../../ui/Chip';
import { withMessages } from '../../../ui/language';
import type { Deck } from '../dealer/cards';
import type { Scruples } from '../rules/state';
import type { Choices } from './deck/choices';

function Art(): JSX.Element {
  return (
    <span style={{ display: 'grid', gridTemplateColumns: '38px 52px' }}>
      <Chip face="halo" size={52} />
      <Chip face="pitchfork" size={52} />
    </span>
  );
}

export const scruplesScreens: GameScreens<Scruples, Deck, Choices> = {
  id: 'scruples',
  accent: 'violet',
  blurb: () => t`dilemmas and lies`,
  caption: ({ reached: lap }) => (lap === 0 ? t`Challenges only` : t`Lap ${lap}`),
  Art,
  tools: [
    {
      id: 'packs',
      name: () => t`Dilemma packs`,
      blurb: () => t`Write, import and share your own`,
      Icon: Library,
      load: async () => (await import('./packs/Packs')).Packs,
    },
  ],
  loadMatch: async () => (await import('./match')).matchScreens,
  loadDeck: async () => (await withMessages(['scruples-dilemmas'], import('./deck'))).deckScreens,
  loadRules: () => import('./rules'),
  loadStatistics: async () => (await import('./statistics/Statistics')).Statistics,
  loadSampleFacts: async () => (await import('./statistics/sample-facts')).sampleFacts,
};
