import { useMemo } from 'preact/hooks';
import { memoized } from '../../../engine/memoize';
import type { LastStep } from '../../../game-kit/match-props';

type Animation = 'die' | 'cards';

/** This outlives the components, which are mounted afresh. It forgets a step as soon as the match does. */
const stepsAnimated = memoized((_: Animation) => new WeakSet<LastStep>());

/**
 * The last step's id for the first component that asks to play this animation for it, and null for later ones. Without
 * it the die would tumble again, as if rerolled, whenever a side screen closes.
 */
export function useOncePerStep(animation: Animation, lastStep: LastStep | null): number | null {
  return useMemo(() => {
    const animated = stepsAnimated(animation);
    if (!lastStep || animated.has(lastStep)) return null;
    animated.add(lastStep);
    return lastStep.id;
  }, [lastStep?.id]);
}
