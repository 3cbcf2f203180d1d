import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from './services';

export function href(...parts: readonly string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

/** While this is given a function, the phone's Back button calls it instead of leaving the page. */
export function useBack(onBack: (() => void) | undefined): void {
  const { interceptBack } = useServices();
  const handler = useRef<() => void>(() => undefined);
  if (onBack) handler.current = onBack;
  const active = onBack !== undefined;
  useLayoutEffect(() => (active ? interceptBack(() => handler.current()) : undefined), [active]);
}
