import { useMemo } from 'preact/hooks';
import type { News } from '../../../ui/match-props';

/**
 * Makes a hook that gives the id of a piece of news to the first screen that meets it, and null to later ones. Without
 * it the die would tumble again, as if rerolled, whenever a side screen closes.
 */
export function firstTelling(): (news: News | null) => number | null {
  const told = new WeakSet<News>();
  return function useFirstTelling(news) {
    return useMemo(() => {
      if (!news || told.has(news)) return null;
      told.add(news);
      return news.id;
    }, [news?.id]);
  };
}
