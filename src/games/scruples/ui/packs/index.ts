import { Library } from 'lucide-preact';
import type { Tool } from '../../../../game-kit/game-screens';

export const packsTool: Tool = {
  id: 'packs',
  name: 'Dilemma packs',
  blurb: 'Write, import and share your own',
  Icon: Library,
  async load() {
    const [{ Packs }, { packs }] = await Promise.all([import('./Packs'), import('../../../../storage/packs')]);
    await packs.ready;
    return Packs;
  },
};
