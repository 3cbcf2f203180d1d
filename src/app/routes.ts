import type { ComponentChildren } from 'preact';
import { lazy } from '../ui/Lazy';
import { loadStored } from './stored';

/** A page is given the rest of its route: `#/rules/scrummy` gives the rules page `['scrummy']`. */
export type Page = (props: { readonly path: readonly string[] }) => ComponentChildren;

/** A page starts once the roster and the group's choices have been read. */
function page(load: () => Promise<Page>): Page {
  return lazy(async () => (await Promise.all([load(), loadStored()]))[0]);
}

export const PAGES: ReadonlyMap<string, Page> = new Map([
  ['new', page(async () => (await import('../features/play/setup/SetupPage')).SetupPage)],
  ['match', page(async () => (await import('../features/play/MatchPage')).MatchPage)],
  ['history', page(async () => (await import('../features/history/HistoryScreen')).HistoryScreen)],
  ['tools', page(async () => (await import('../features/tools/Tools')).Tools)],
  ['join', page(async () => (await import('../features/room/JoinPage')).JoinPage)],
  ['rules', page(async () => (await import('../features/learn/RulesPage')).RulesPage)],
  ['settings', page(async () => (await import('./SettingsPage')).SettingsPage)],
]);
