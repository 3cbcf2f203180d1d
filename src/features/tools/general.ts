import { Hexagon, Shuffle, Timer, Vote } from 'lucide-preact';
import type { Tool } from '../../game-kit/game-screens';

/** The tools that belong to no one game. */
export const GENERAL_TOOLS: readonly Tool[] = [
  {
    id: 'clock',
    name: 'Clock',
    blurb: 'For speeches and slow turns',
    Icon: Timer,
    load: async () => (await import('./ClockTool')).ClockTool,
  },
  {
    id: 'vote',
    name: 'Vote',
    blurb: 'On three, or in secret',
    Icon: Vote,
    load: async () => (await import('./VoteTool')).VoteTool,
  },
  {
    id: 'd20',
    name: 'd20',
    blurb: 'A fair twenty-sided die',
    Icon: Hexagon,
    load: async () => (await import('./DieTool')).DieTool,
  },
  {
    id: 'starter',
    name: 'Who starts?',
    blurb: 'Spin for a random starter',
    Icon: Shuffle,
    load: async () => (await import('./StarterTool')).StarterTool,
  },
];
