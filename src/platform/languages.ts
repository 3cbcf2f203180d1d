// Which languages there are, and their files. Both the page and the service worker use this.

/** The language that the messages in the code are written in. */
export const SOURCE_LANGUAGE = 'en-GB';

export function allLanguages(): string[] {
  return Object.keys(LANGUAGE_HASHES);
}

/** `de` for `de-AT`. */
export function withoutRegion(language: string): string {
  return language.replace(/-.*/, '');
}

/** The first of a phone's languages that the app has, in that region or another. */
export function closestLanguage(wanted: readonly string[]): string {
  const offered = allLanguages();
  const found = wanted.flatMap((tag) =>
    offered.includes(tag) ? tag : offered.filter((language) => withoutRegion(language) === withoutRegion(tag)),
  );
  return found[0] ?? SOURCE_LANGUAGE;
}

/** Where a compiled catalogue lies, from the app's own address. */
export function catalogueUrl(language: string, name: string): string {
  return `assets/languages/${language}.${LANGUAGE_HASHES[language]}/${name}.json`;
}
