import { createContext } from 'preact';
import { useProvided } from '../ui/services';
import type { LiveMatches } from './live-matches';

export const MatchesContext = createContext<LiveMatches | null>(null);

export function useMatches(): LiveMatches {
  return useProvided(MatchesContext);
}
