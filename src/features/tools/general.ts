import { t } from '@lingui/core/macro';
import { Hexagon, Shuffle, Timer, Vote } from 'lucide-preact';
import type { Tool } from '../../game-kit/game-screens';

/** The tools that belong to no one game. */
export const GENERAL_TOOLS: readonly Tool[] = [
  {
    id: 'clock',
    name: () => t`Clock`,
    blurb: () => t`For speeches and slow turns`,
    Icon: Timer,
    load: async () => (await import('./ClockTool')).ClockTool,
  },
  {
    id: 'vote',
    name: () => t`Vote`,
    blurb: () => t`On three, or in secret`,
    Icon: Vote,
    load: async () => (await import('./VoteTool')).VoteTool,
  },
  {
    id: 'd20',
    name: () => t`d20`,
    blurb: () => t`A fair twenty-sided die`,
    Icon: Hexagon,
    load: async () => (await import('./DieTool')).DieTool,
  },
  {
    id: 'starter',
    name: () => t`Who starts?`,
    blurb: () => t`Spin for a random starter`,
    Icon: Shuffle,
    load: async () => (await import('./StarterTool')).StarterTool,
  },
];
