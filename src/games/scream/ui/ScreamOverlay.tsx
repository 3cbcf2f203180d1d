import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Onlooker } from '../../../game-kit/match-props';
import { useServices } from '../../../ui/services';
import type { Scream } from '../rules/referee';
import './scream-overlay.css';

/** The scream, across the whole screen for a moment. Taps go straight through it. */
export function ScreamOverlay({ match }: { readonly match: Onlooker<Scream> }): JSX.Element | null {
  const { cue } = useServices();
  const { lastStep } = match;
  // A screen that is reopened after the scream must not play it again.
  const [stepWhenOpened] = useState(lastStep?.id);
  const [shown, setShown] = useState<{ readonly seat: number } | null>(null);
  useLayoutEffect(() => {
    const scream = lastStep?.events.find((event) => event.type === 'screamed');
    if (!scream || lastStep?.id === stepWhenOpened) return;
    cue('scream');
    setShown(scream);
  }, [lastStep?.id]);
  if (!shown) return null;
  const word = t`SCREAM!`;
  return (
    <div
      onAnimationEnd={(event) => event.animationName === 'scream-overlay' && setShown(null)}
      class="scream-overlay"
      data-name={match.person(shown.seat).name}
      data-word={word}
      style={{ '--letters': word.length }}
      aria-hidden
    />
  );
}
