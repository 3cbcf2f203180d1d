import { i18n, type Messages } from '@lingui/core';
import { memoized, memoizedUnlessRejected } from '../engine/memoize';
import { messages as englishShell } from '../locales/en-GB/shell.po';
import { catalogueUrl, closestLanguage, SOURCE_LANGUAGE } from '../platform/languages';
import { keptLanguages } from '../platform/offline-languages';

/** Android's name for its own pseudo-language. A browser set to it gets ours. */
const PSEUDO_LANGUAGE = 'en-XA';

/** The pseudo-language writes dates and lists in Greek, so that any which are built by hand stand out. */
const PSEUDO_FORMATS = 'el';

/** The language whose catalogues are being read. */
export function languageInUse(): string {
  return i18n.locale === PSEUDO_LANGUAGE ? SOURCE_LANGUAGE : i18n.locale;
}

/**
 * Starts in the language chosen in Settings or, if that is empty, the phone's. Offline, one that was never downloaded
 * gives way to one that was.
 */
export async function startLanguage(chosen: string): Promise<void> {
  // Production builds hold no English outside the catalogues, so a screen would show the message's id.
  if (import.meta.env.PROD) i18n.on('missing', ({ id }) => reportError(new Error(`Message ${id} is not loaded.`)));
  await activate(
    navigator.language === PSEUDO_LANGUAGE ? PSEUDO_LANGUAGE : closestLanguage([chosen, ...navigator.languages]),
  )
    .catch(async () => activate((await keptLanguages())[0] ?? SOURCE_LANGUAGE))
    .catch(() => activate(SOURCE_LANGUAGE));
}

async function activate(language: string): Promise<void> {
  // Mexico and Spain share words, but not a decimal sign.
  const regional = navigator.languages.find((tag) => tag.startsWith(`${language}-`));
  const formats = language === PSEUDO_LANGUAGE ? PSEUDO_FORMATS : (regional ?? language);
  i18n.loadAndActivate({ locale: language, locales: [formats], messages: await readCatalogue(language, 'shell') });
  document.documentElement.lang = languageInUse();
}

/** The English of the first screen comes with its code, so that the app can always say something. */
async function readCatalogue(language: string, name: string): Promise<Messages> {
  if (language === PSEUDO_LANGUAGE)
    return (await import('./pseudo-language')).pseudoMessages(await readCatalogue(SOURCE_LANGUAGE, name));
  if (language === SOURCE_LANGUAGE && name === 'shell') return englishShell;
  const response = await fetch(catalogueUrl(language, name));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}

const loadCatalogue = memoizedUnlessRejected(async (name: string) => {
  i18n.load(i18n.locale, await readCatalogue(i18n.locale, name));
});

/** What `loading` gives, once these catalogues have loaded too. Their names are in `lingui.config.ts`. */
export async function withMessages<T>(names: readonly string[], loading: Promise<T>): Promise<T> {
  const [loaded] = await Promise.all([loading, ...names.map(loadCatalogue)]);
  return loaded;
}

/** Makes an `Intl` format for the reader's language on first use, as making one is slow enough to delay a paint. */
export function perLanguage<T>(make: (locale: string) => T): () => T {
  const made = memoized(make);
  return () => made(i18n.locales?.[0] ?? i18n.locale);
}
