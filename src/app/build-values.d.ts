/** The version in package.json, filled in by the build. */
declare const APP_VERSION: string;

/** For each folder of `src/locales`, a hash of its messages, filled in by the build. */
declare const LANGUAGE_HASHES: Readonly<Record<string, string>>;

/** The names of the catalogues that each language has, filled in by the build. */
declare const CATALOGUE_NAMES: readonly string[];
