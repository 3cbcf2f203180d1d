import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What we keep in each history entry. A guard entry sits on top of its page, so that Back can close a layer. */
interface Mark {
  readonly depth: number;
  readonly guard: boolean;
}

function readMark(): Mark | null {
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

/** The parts of the hash: `#/rules/scrummy` is `['rules', 'scrummy']`. */
export const route = signal<readonly string[]>(readRoute());

const layers: { current: () => void }[] = [];
let mark: Mark = readMark() ?? { depth: 0, guard: false };
let hash = location.hash;

function arrive(next: Mark): void {
  mark = next;
  if (hash !== location.hash) route.value = readRoute();
  hash = location.hash;
}

export function startNavigation(): void {
  history.replaceState(mark, '');
  addEventListener('popstate', () => {
    const known = readMark();
    const leftGuard = mark.guard && known?.guard === false && hash === location.hash;
    if (!known) history.replaceState({ depth: mark.depth + 1, guard: false }, '');
    arrive(readMark() ?? mark);
    if (!leftGuard) return;
    // A layer that was closed by a tap leaves its guard behind; Back then means the page itself.
    const top = layers.at(-1);
    if (!top) return history.back();
    top.current();
    setTimeout(guardLayers);
  });
}

function guardLayers(): void {
  if (mark.guard || layers.length === 0) return;
  mark = { depth: mark.depth + 1, guard: true };
  history.pushState(mark, '');
}

export function href(...parts: readonly string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function go(to: string): void {
  const next = { depth: mark.depth + (mark.guard ? 0 : 1), guard: false };
  history[mark.guard ? 'replaceState' : 'pushState'](next, '', to);
  arrive(next);
}

/** Leaves the present page out of the history, as set-up is once its match has begun. */
export function replace(to: string): void {
  if (!mark.guard) {
    history.replaceState(mark, '', to);
    arrive(mark);
    return;
  }
  // Step off the guard first, or Back would return to the page beneath it.
  mark = { ...mark, guard: false };
  addEventListener('popstate', () => replace(to), { once: true });
  history.back();
}

/** To the page before, or to `fallback` if the app was opened on this one. */
export function goBack(fallback = '#/'): void {
  const steps = mark.guard ? 2 : 1;
  if (mark.depth < steps) replace(fallback);
  else history.go(-steps);
}

/** While this is given a function, the phone's Back button calls it instead of leaving the page. */
export function useBack(onBack: (() => void) | undefined): void {
  const handler = useRef<() => void>(() => undefined);
  if (onBack) handler.current = onBack;
  const active = onBack !== undefined;
  useLayoutEffect(() => {
    if (!active) return;
    layers.push(handler);
    guardLayers();
    return () => void layers.splice(layers.indexOf(handler), 1);
  }, [active]);
}
