import { effect } from '@preact/signals';
import type { Settings } from '../platform/settings';

/** Keeps the page, and the browser's bars round it, in the chosen theme. */
export function followTheme({ theme }: Settings): void {
  const systemLight = matchMedia('(prefers-color-scheme: light)');

  function paint(): void {
    document.documentElement.dataset.theme = theme.value;
    const light = theme.value === 'light' || (theme.value === 'system' && systemLight.matches);
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', light ? '#f5efe2' : '#0e1a17');
  }

  effect(paint);
  systemLight.addEventListener('change', paint);
}
