import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { DeckScreens, FinalScreenProps } from './game-screens';

interface Props extends Omit<FinalScreenProps, 'showResult'> {
  readonly deck: DeckScreens | null;
  /** The result. */
  readonly children: ComponentChildren;
}

/** Lets a digital deck show the move that has just ended the match, and then gives way to the result. */
export function FinalScreen({ deck, match, view, children }: Props): ComponentChildren {
  const [seen, setSeen] = useState(false);
  if (seen || !match.lastStep) return children;
  return deck?.finalScreen?.({ match, view, showResult: () => setSeen(true) }) ?? children;
}
