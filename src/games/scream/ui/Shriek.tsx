import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { cue } from '../../../platform/cues';
import type { Onlooker } from '../../../ui/match-props';
import type { Scream } from '../rules/referee';
import './shriek.css';

/** The scream, across the whole screen for a moment. Taps go straight through it. */
export function Shriek({ match }: { readonly match: Onlooker<Scream> }): JSX.Element | null {
  const scream = match.news?.events.find((event) => event.type === 'screamed');
  const id = scream && match.news?.id;
  useEffect(() => {
    if (id !== undefined) cue('scream');
  }, [id]);
  if (!scream) return null;
  return <div key={id} class="shriek" data-name={match.person(scream.seat).name} aria-hidden />;
}
