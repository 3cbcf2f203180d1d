import '../ui/tokens.css';
import '../ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { wakeAudio } from '../platform/cues';
import { readLocal, writeLocal } from '../platform/device-setting';
import { watchInstall } from '../platform/install';
import { theme } from '../platform/settings';
import { watchUpdates } from '../platform/updates';
import { guardDoubleTaps } from '../ui/double-tap';
import { route, startNavigation } from '../ui/navigation';
import { App } from './App';
import { loadStored } from './stored';

const RETURNING = 'tableside.returning';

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
  addEventListener('click', () => setTimeout(wakeAudio));

  // A first visit paints before the database's code arrives. Later ones wait, so that Resume does not push Home down.
  if (readLocal(RETURNING) && route.value.length === 0) await loadStored().catch(() => undefined);
  render(<App />, document.getElementById('app') ?? document.body);
  writeLocal(RETURNING, 'yes');
  await loadStored();
  await watchUpdates();
}

// Where the database's code or the service worker cannot be had, the screens that need them say so.
start().catch(() => undefined);
