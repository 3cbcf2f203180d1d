// The service worker. It keeps the whole app on the phone, with only the languages that the phone has used.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { closestLanguage } from '../platform/languages';
import { deleteLanguagesOfOtherBuilds, keepLanguage, keptLanguages } from '../platform/offline-languages';
import type { WorkerRequest } from '../platform/updates';

interface WorkerEvent extends MessageEvent<WorkerRequest> {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for workers clash with those for pages, so what is used of them is declared here. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
};

const app = new PrecacheController();
app.addToCacheList(self.__WB_MANIFEST);

/** A page from before there were languages has marked none. */
async function keepLanguages(): Promise<void> {
  const kept = await keptLanguages();
  await Promise.all((kept.length > 0 ? kept : [closestLanguage(navigator.languages)]).map(keepLanguage));
}

/** A tab that is still open on the build before loads its code on demand, so that code stays until no such tab can be. */
async function deleteOtherBuilds(event: WorkerEvent): Promise<void> {
  const { installing, waiting } = self.registration;
  if (installing || waiting || (await self.clients.matchAll()).length > 1) return;
  await Promise.all([app.activate(event), deleteLanguagesOfOtherBuilds()]);
}

self.addEventListener('install', (event) => event.waitUntil(Promise.all([app.install(event), keepLanguages()])));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data.type === 'SKIP_WAITING') void self.skipWaiting();
  else event.waitUntil(Promise.allSettled([keepLanguages(), deleteOtherBuilds(event)]));
});

registerRoute(new PrecacheRoute(app, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
