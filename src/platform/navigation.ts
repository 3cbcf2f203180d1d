import { type ReadonlySignal, signal } from '@preact/signals';

/** Hash routes, and what the phone's Back button does. */
export interface Navigation {
  /** The parts of the hash: `#/rules/scrummy` is `['rules', 'scrummy']`. */
  readonly route: ReadonlySignal<readonly string[]>;
  go(to: string): void;
  /** Leaves the present page out of the history, as set-up is once its match has begun. */
  replace(to: string): void;
  /** To the page before, or to `fallback` if the app was opened on this one. */
  goBack(fallback?: string): void;
  /** Until the returned function is called, Back calls `handler` instead of leaving the page. The latest one wins. */
  interceptBack(handler: () => void): () => void;
}

/** What we keep in each history entry. A guard entry sits on top of its page, so that Back can be intercepted. */
interface EntryState {
  readonly depth: number;
  readonly guard: boolean;
}

function readEntryState(): EntryState | null {
  const state: unknown = history.state;
  if (!(state instanceof Object && 'depth' in state && typeof state.depth === 'number')) return null;
  return { depth: state.depth, guard: 'guard' in state && state.guard === true };
}

function readRoute(): string[] {
  return location.hash
    .replace(/^#/, '')
    .split('/')
    .filter(Boolean)
    .map((part) => {
      try {
        return decodeURIComponent(part);
      } catch {
        return part;
      }
    });
}

export function createNavigation(): Navigation {
  const route = signal<readonly string[]>(readRoute());
  const backHandlers: (() => void)[] = [];
  let entry: EntryState = readEntryState() ?? { depth: 0, guard: false };
  let hash = location.hash;
  /** From a Back that a handler took, until the guard is on top again or is not needed. */
  let handlingBack = false;

  function arrive(next: EntryState): void {
    entry = next;
    if (hash !== location.hash) route.value = readRoute();
    hash = location.hash;
  }

  function pushGuard(): void {
    if (entry.guard || handlingBack) return;
    entry = { depth: entry.depth + 1, guard: true };
    history.pushState(entry, '');
  }

  /** Chromium skips a page's entries once it pushes one after Back with no tap between, so the old guard is reused. */
  function returnToGuard(from: EntryState): void {
    handlingBack = entry === from && backHandlers.length > 0;
    if (handlingBack) history.forward();
    else if (backHandlers.length > 0) pushGuard();
  }

  function replace(to: string): void {
    if (!entry.guard) {
      history.replaceState(entry, '', to);
      arrive(entry);
      return;
    }
    // Step off the guard first, or Back would return to the page beneath it.
    entry = { ...entry, guard: false };
    addEventListener('popstate', () => replace(to), { once: true });
    history.back();
  }

  history.replaceState(entry, '');
  addEventListener('popstate', () => {
    handlingBack = false;
    const known = readEntryState();
    const leftGuard = entry.guard && known?.guard === false && hash === location.hash;
    if (!known) history.replaceState({ depth: entry.depth + 1, guard: false }, '');
    arrive(readEntryState() ?? entry);
    if (!leftGuard) return;
    // A dialog that was closed by a tap leaves its guard behind; Back then means the page itself.
    const handler = backHandlers.at(-1);
    if (!handler) return history.back();
    handlingBack = true;
    setTimeout(returnToGuard, 0, entry);
    handler();
  });

  return {
    route,
    replace,
    go(to) {
      const next = { depth: entry.depth + (entry.guard ? 0 : 1), guard: false };
      history[entry.guard ? 'replaceState' : 'pushState'](next, '', to);
      arrive(next);
    },
    goBack(fallback = '#/') {
      const entries = entry.guard ? 2 : 1;
      if (entry.depth < entries) replace(fallback);
      else history.go(-entries);
    },
    interceptBack(handler) {
      backHandlers.push(handler);
      pushGuard();
      return () => void backHandlers.splice(backHandlers.indexOf(handler), 1);
    },
  };
}
