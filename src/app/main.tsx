import '../ui/tokens.css';
import '../ui/base.css';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { onFirstUse } from '../engine/memoize';
import { hasStoredRoom } from '../platform/rooms';
import { watchUpdates } from '../platform/updates';
import { readLocal, writeLocal } from '../platform/web-storage';
import { languageInUse, startLanguage } from '../ui/language';
import { showPresses } from '../ui/press';
import { App } from './App';
import { type OpenedStore, openStore } from './open-store';
import { createRoutes } from './routes';
import { createServices } from './services';
import { followTheme } from './theme';

const RETURNING = 'tableside.returning';
const HOME_SETTLES_MS = 100;
const PAGE_SETTLES_MS = 1000;

async function start(): Promise<void> {
  const services = createServices();
  const opened = signal<OpenedStore | null>(null);
  const loadStore = onFirstUse(async () => {
    opened.value = await openStore();
    return opened.value.store;
  });
  const routes = createRoutes(services, loadStore);
  const atHome = (): boolean => services.route.value.length === 0;
  followTheme(services.settings);
  showPresses();
  await startLanguage(services.settings.language.peek());

  // A first visit paints before the database's code arrives. Later ones wait, so that Resume does not push Home down.
  if (readLocal(RETURNING) && atHome()) await loadStore().catch(() => undefined);
  render(
    <App services={services} pages={routes.pages} opened={opened} />,
    document.getElementById('app') ?? document.body,
  );
  writeLocal(RETURNING, 'yes');
  const store = await loadStore();
  const loadSync = onFirstUse(async () => (await import('./sync')).startPageSync(store, services));
  effect(() => {
    if (store.groups.rows.value.some(({ key, relay }) => key && relay)) loadSync().catch(() => undefined);
  });
  if (hasStoredRoom()) await routes.loadRooms().catch(() => undefined);

  // Only for a launch from the phone's own copy. A first visit has the network to wait for, and its copy to make.
  if (navigator.serviceWorker?.controller) {
    await new Promise((resolve) => setTimeout(resolve, atHome() ? HOME_SETTLES_MS : PAGE_SETTLES_MS));
    if (atHome()) await routes.preload().catch(() => undefined);
  }
  await watchUpdates(services.pendingUpdate, languageInUse());
}

// Where the database's code or the service worker cannot be had, the screens that need them say so.
start().catch(() => undefined);
