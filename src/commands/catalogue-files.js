// The part of the build that turns each language's catalogues into files, which a page fetches as it needs them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { hashSources } from './source-hash.js';

/** A Vite plugin. `platform/languages.ts` finds the files by the two values that it defines. */
export function catalogueFiles(root) {
  const config = getConfig({ cwd: root });
  const { locales: languages, sourceLocale } = config;
  const source = `src/locales/${sourceLocale}`;
  const names = readdirSync(join(root, source)).flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []);
  // A message that a language lacks is in English, so the English is part of each hash.
  const hashOf = (language) => hashSources(root, [source, `src/locales/${language}`]).slice(0, 8);
  const hashes = Object.fromEntries(languages.map((language) => [language, hashOf(language)]));
  const pathOf = (language, name) => `assets/languages/${language}.${hashes[language]}/${name}.json`;

  async function compile(wanted = () => true) {
    const files = [];
    for (const catalogue of await getCatalogs(config)) {
      const english = await catalogue.read(sourceLocale);
      for (const language of languages) {
        const fileName = pathOf(language, catalogue.name);
        if (!wanted(fileName)) continue;
        const own = await catalogue.read(language);
        const messages = Object.fromEntries(
          Object.entries(english).map(([id, { translation }]) => [id, own?.[id]?.translation || translation]),
        );
        const { source: json, errors } = createCompiledCatalog(language, messages, { namespace: 'json' });
        if (errors.length > 0)
          throw new Error(`${language}/${catalogue.name}.po: "${errors[0].source}": ${errors[0].error}`);
        files.push({ fileName, source: JSON.stringify(JSON.parse(json).messages) });
      }
    }
    return files;
  }

  return {
    name: 'catalogue-files',
    config: () => ({ define: { LANGUAGE_HASHES: JSON.stringify(hashes), CATALOGUE_NAMES: JSON.stringify(names) } }),
    configureServer({ middlewares }) {
      middlewares.use('/assets/languages', ({ originalUrl }, response, next) => {
        compile((fileName) => `/${fileName}` === originalUrl).then(([file]) => response.end(file?.source), next);
      });
    },
    async generateBundle() {
      for (const file of await compile()) this.emitFile({ type: 'asset', ...file });
    },
  };
}
