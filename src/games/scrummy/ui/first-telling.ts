import { useMemo } from 'preact/hooks';
import type { LastStep } from '../../../game-kit/match-props';

/**
 * Makes a hook that gives the id of a piece of news to the first screen that meets it, and null to later ones. Without
 * it the die would tumble again, as if rerolled, whenever a side screen closes.
 */
export function firstTelling(): (lastStep: LastStep | null) => number | null {
  const told = new WeakSet<LastStep>();
  return function useFirstTelling(lastStep) {
    return useMemo(() => {
      if (!lastStep || told.has(lastStep)) return null;
      told.add(lastStep);
      return lastStep.id;
    }, [lastStep?.id]);
  };
}
