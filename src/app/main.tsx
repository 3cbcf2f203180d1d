import '../ui/tokens.css';
import '../ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { readLocal, writeLocal } from '../platform/device-setting';
import { watchInstall } from '../platform/install';
import { theme } from '../platform/settings';
import { watchUpdates } from '../platform/updates';
import { guardDoubleTaps } from '../ui/double-tap';
import { route, startNavigation } from '../ui/navigation';
import { App } from './App';
import { loadStored } from './stored';

const RETURNING = 'tableside.returning';
const HOME_SETTLES_MS = 100;
const PAGE_SETTLES_MS = 1000;

function paintTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = theme.value;
  const light =
    theme.value === 'light' || (theme.value === 'system' && matchMedia('(prefers-color-scheme: light)').matches);
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', light ? '#f5efe2' : '#0e1a17');
}

async function start(): Promise<void> {
  startNavigation();
  guardDoubleTaps();
  watchInstall();
  effect(paintTheme);
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', paintTheme);

  // A first visit paints before the database's code arrives. Later ones wait, so that Resume does not push Home down.
  if (readLocal(RETURNING) && route.value.length === 0) await loadStored().catch(() => undefined);
  render(<App />, document.getElementById('app') ?? document.body);
  writeLocal(RETURNING, 'yes');
  await loadStored();
  if (navigator.serviceWorker?.controller) await letScreenSettle();
  await watchUpdates();
}

/** For a launch from the phone's own copy. A first visit has the network to wait for, and its copy to make. */
async function letScreenSettle(): Promise<void> {
  const atHome = route.value.length === 0;
  await new Promise((resolve) => setTimeout(resolve, atHome ? HOME_SETTLES_MS : PAGE_SETTLES_MS));
  if (atHome) await import('./warm-up').then(({ warmUp }) => warmUp()).catch(() => undefined);
}

// Where the database's code or the service worker cannot be had, the screens that need them say so.
start().catch(() => undefined);
