import { i18n, type Messages } from '@lingui/core';
import { memoized } from '../engine/memoize';
import { messages as shell } from '../locales/en-GB/shell.po';

/** The language that the messages in the code are written in. Its first catalogue comes with the first screen's code. */
const SOURCE_LANGUAGE = 'en-GB';

/** Android's name for its own pseudo-language. A browser set to it gets ours. */
const PSEUDO_LANGUAGE = 'en-XA';

/** The pseudo-language writes dates and lists in Greek, so that any which are built by hand stand out. */
const PSEUDO_FORMATS = 'el';

const CATALOGUES = import.meta.glob<Messages>(['../locales/*/*.po', '!../locales/en-GB/shell.po'], {
  import: 'messages',
});

/** Chooses the language, and loads what the first screen needs of it. */
export async function startLanguage(): Promise<void> {
  // Production builds hold no English outside the catalogues, so a screen would show the message's id.
  if (import.meta.env.PROD) i18n.on('missing', ({ id }) => reportError(new Error(`Message ${id} is not loaded.`)));
  const pseudo = navigator.language === PSEUDO_LANGUAGE;
  i18n.loadAndActivate({
    locale: pseudo ? PSEUDO_LANGUAGE : SOURCE_LANGUAGE,
    locales: pseudo ? [PSEUDO_FORMATS] : undefined,
    messages: await inLanguage(pseudo, shell),
  });
}

/** Loads catalogues by their names in `lingui.config.ts`. */
async function loadMessages(names: readonly string[]): Promise<void> {
  const pseudo = i18n.locale === PSEUDO_LANGUAGE;
  await Promise.all(
    names.map(async (name) => {
      const english = await CATALOGUES[`../locales/${SOURCE_LANGUAGE}/${name}.po`]?.();
      if (english) i18n.load(i18n.locale, await inLanguage(pseudo, english));
    }),
  );
}

/** What `loading` gives, once these catalogues have loaded too. */
export async function withMessages<T>(names: readonly string[], loading: Promise<T>): Promise<T> {
  const [loaded] = await Promise.all([loading, loadMessages(names)]);
  return loaded;
}

async function inLanguage(pseudo: boolean, english: Messages): Promise<Messages> {
  return pseudo ? (await import('./pseudo-language')).pseudoMessages(english) : english;
}

/** Makes an `Intl` format for the reader's language on first use, as making one is slow enough to delay a paint. */
export function perLanguage<T>(make: (locale: string) => T): () => T {
  const made = memoized(make);
  return () => made(i18n.locales?.[0] ?? i18n.locale);
}
