import type { ComponentChildren } from 'preact';
import { onFirstUse } from '../engine/memoize';
import type { Store } from '../storage/store';
import { shortDate } from '../ui/dates';
import { lazy } from '../ui/Lazy';
import { withMessages } from '../ui/language';
import type { Services } from '../ui/services';
import { listOf, playerCount } from '../ui/words';

/** A page is given the rest of its route: `#/rules/scrummy` gives the rules page `['scrummy']`. */
export type Page = (props: { readonly path: readonly string[] }) => ComponentChildren;

export interface Routes {
  /** By the first part of the route. */
  readonly pages: ReadonlyMap<string, Page>;
  /**
   * Does what a tap on Home would otherwise wait for, while people are still looking at it: the browser's first use
   * of `Intl`, and the code of set-up, the match to resume and History.
   */
  preload(): Promise<void>;
  /** Loads the code of rooms, which carries on with any that this phone hosts or visits. */
  loadRooms(): Promise<unknown>;
}

export function createRoutes(services: Services, loadStore: () => Promise<Store>): Routes {
  /** A page starts once its code and its catalogues have loaded, and the store has been read. */
  const page = <Props extends object>(
    catalogues: readonly string[],
    load: () => Promise<(props: Props) => ComponentChildren>,
  ) => lazy(async () => (await Promise.all([withMessages(catalogues, load()), loadStore()]))[0]);
  const GroupBar = page(['groups', 'results'], async () => (await import('../features/groups/GroupBar')).GroupBar);
  const loadHistory = onFirstUse(async () => {
    const [{ createHistoryScreen }, store] = await Promise.all([
      import('../features/history/HistoryScreen'),
      loadStore(),
    ]);
    return createHistoryScreen(store, GroupBar);
  });
  const loadTools = onFirstUse(async () => (await import('../features/tools/Tools')).createToolsPage());
  const loadMatchPages = onFirstUse(async () => {
    const [{ createMatchPages }, store] = await Promise.all([import('./match-pages'), loadStore()]);
    return createMatchPages(services, store);
  });
  const loadRooms = async () => (await loadMatchPages()).loadRooms();
  const loadReview = onFirstUse(async () => {
    const [{ ReviewPage }, { withMatches }] = await Promise.all([
      import('../features/review/ReviewPage'),
      loadMatchPages(),
    ]);
    return withMatches(ReviewPage);
  });

  return {
    loadRooms,
    pages: new Map<string, Page>([
      ['new', page(['play'], async () => (await loadMatchPages()).SetupPage)],
      ['match', page(['play', 'game-kit'], async () => (await loadMatchPages()).MatchPage)],
      ['review', page(['review', 'game-kit'], loadReview)],
      ['history', page(['history', 'results'], loadHistory)],
      [
        'tonight',
        page(
          ['tonight', 'results', 'game-kit'],
          async () => (await import('../features/tonight/TonightPage')).TonightPage,
        ),
      ],
      ['groups', page(['groups', 'results'], async () => (await import('./groups-page')).GroupsPage)],
      ['tools', page(['tools', 'game-kit'], loadTools)],
      ['join', page([], async () => (await loadRooms()).JoinPage)],
      ['room', page([], async () => (await loadRooms()).RoomPage)],
      ['rules', page(['learn', 'game-kit'], async () => (await import('../features/learn/RulesPage')).RulesPage)],
      [
        'settings',
        page(['data', 'settings', 'results'], async () => (await import('./settings/SettingsPage')).SettingsPage),
      ],
      ['learn', page(['learn', 'game-kit'], async () => (await import('../features/learn/LessonPage')).LessonPage)],
      ['teach', page(['learn'], async () => (await import('../features/learn/TeachPage')).TeachPage)],
    ]),
    async preload() {
      listOf([playerCount(2), shortDate('2026-01-01')]);
      const { matches } = await withMessages(['play'], loadMatchPages());
      const [latest] = matches.store.openMatches.peek();
      if (latest) matches.preloadGameOf(latest.bookmark.id);
      await withMessages(['history', 'results'], loadHistory());
    },
  };
}
