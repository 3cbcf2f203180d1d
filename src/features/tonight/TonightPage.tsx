import type { ComponentChildren } from 'preact';
import { Ceremony } from './Ceremony';
import { NightScreen } from './NightScreen';
import { useTonight } from './use-tonight';
import './tonight.css';

/** `#/tonight` is the night so far, and `#/tonight/end` its ceremony. */
export function TonightPage({ path }: { readonly path: readonly string[] }): ComponentChildren {
  const tonight = useTonight();
  if (!tonight) return null;
  return path[0] === 'end' && tonight.results.length > 0 ? (
    <Ceremony tonight={tonight} shown={Number(path[1] ?? 0)} />
  ) : (
    <NightScreen tonight={tonight} />
  );
}
