import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Onlooker } from '../../../game-kit/match-props';
import { cue } from '../../../ui/old-globals';
import type { Scream } from '../rules/referee';
import './shriek.css';

/** A screen that comes back while the scream is still the latest news must not scream again. */
const heard = new WeakSet<object>();

/** The scream, across the whole screen for a moment. Taps go straight through it. */
export function Shriek({ match }: { readonly match: Onlooker<Scream> }): JSX.Element | null {
  const scream = match.lastStep?.events.find((event) => event.type === 'screamed');
  const [shown, setShown] = useState<{ readonly seat: number } | null>(null);
  useLayoutEffect(() => {
    if (!scream || heard.has(scream)) return;
    heard.add(scream);
    cue('scream');
    setShown(scream);
  }, [scream]);
  if (!shown) return null;
  return (
    <div
      onAnimationEnd={(event) => event.animationName === 'shriek' && setShown(null)}
      class="shriek"
      data-name={match.person(shown.seat).name}
      aria-hidden
    />
  );
}
