import { useMemo } from 'preact/hooks';
import { withSuggestions } from '../../../../game-kit/titles/suggested-titles';
import { titleKey } from '../../../../records/names';
import { sameJson } from '../../../../records/order';
import { knownTitles, type Title, type Titles } from '../../../../records/titles';
import { readResultsOfAllGroups } from '../../../../storage/history';
import { useLoaded } from '../../../../ui/Lazy';
import { useStore } from '../../../../ui/services';
import { MOST_CATEGORIES, type Options } from '../../rules/options';
import { RECENT_GAMES } from './remembered';

/** The titles that were set up and the suggested ones. `withResults` adds those known only from results, a moment later. */
export function useTitles({ withResults }: { readonly withResults: boolean }): Titles {
  const store = useStore();
  const results = useLoaded(async () => (withResults ? readResultsOfAllGroups(store) : undefined), withResults);
  const rows = store.titles.rows.value;
  return useMemo(() => {
    // In format 1, how a title was set up is only among the recent games.
    const recent = store.memos
      .get(RECENT_GAMES)
      .map(({ title, teams: _, ...howPlayed }) => ({ id: titleKey(title), name: title, ...howPlayed }));
    return withSuggestions(knownTitles([...recent, ...rows], results ?? []));
  }, [rows, results]);
}

/** The options, with all but the title and the teams taken from `from`. */
export function playedLike(options: Options, from: Omit<Title, 'name'>): Options {
  const { kind, lowestWins, pickWinner, memberScores, takesTurns, target } = from;
  return {
    ...options,
    kind,
    lowestWins,
    pickWinner,
    memberScores,
    takesTurns,
    target: target !== null && target > 0 ? target : null,
    categories: from.categories.slice(0, MOST_CATEGORIES),
  };
}

export function isPlayedLike(options: Options, other: Omit<Title, 'name'>): boolean {
  return sameJson(options, playedLike(options, other));
}
