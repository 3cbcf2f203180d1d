// The languages that this phone has used are kept for offline use. The service worker renews them with each update.
import { allLanguages, catalogueUrl } from './languages';

const absolute = (url: string): string => new URL(url, location.href).href;

/** An empty entry under this address says that the language is wanted, whichever build is current. */
const markOf = (language: string): string => absolute(`assets/languages/${language}`);

const filesOf = (language: string): string[] => CATALOGUE_NAMES.map((name) => absolute(catalogueUrl(language, name)));

/** Two copies of the app on one origin each have their own. */
const openCache = (): Promise<Cache> => caches.open(`languages:${absolute('.')}`);

const urlsIn = async (cache: Cache): Promise<string[]> => (await cache.keys()).map(({ url }) => url);

export async function keptLanguages(): Promise<string[]> {
  const urls = await urlsIn(await openCache());
  return allLanguages().filter((language) => urls.includes(markOf(language)));
}

/** Leaves the download to the service worker. */
export async function markLanguage(language: string): Promise<void> {
  await (await openCache()).put(markOf(language), new Response());
}

/** Downloads what is missing of a language, all or nothing. */
export async function keepLanguage(language: string): Promise<void> {
  const cache = await openCache();
  const urls = await urlsIn(cache);
  await cache.addAll(filesOf(language).filter((url) => !urls.includes(url)));
  await markLanguage(language);
}

export async function deleteLanguagesOfOtherBuilds(): Promise<void> {
  const cache = await openCache();
  const current = allLanguages().flatMap((language) => [markOf(language), ...filesOf(language)]);
  for (const url of await urlsIn(cache)) if (!current.includes(url)) await cache.delete(url);
}
