// The part of the build that splits the display font, so that the first screen fetches only the plain letters.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';

const FONT = 'node_modules/@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff2';

const between = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** `ui/tokens.css` gives each the same range. */
const SUBSETS = {
  plain: `${between(0x20, 0x7e)}\u00a0·×–—‘’“”…−`,
  accented: `${between(0xa1, 0xff)}ıŒœ‚„€`,
};

/** A Vite plugin. Styles find the files under `font-subsets/`. */
export function fontSubsets(root) {
  const folder = join(root, 'node_modules/.cache/font-subsets');
  return {
    name: 'font-subsets',
    apply: (_, { mode }) => mode !== 'test',
    config: () => ({ resolve: { alias: { 'font-subsets': folder } } }),
    async buildStart() {
      const font = await readFile(join(root, FONT));
      await mkdir(folder, { recursive: true });
      for (const [name, letters] of Object.entries(SUBSETS)) {
        const subset = await subsetFont(font, letters, { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum'] });
        await writeFile(join(folder, `bricolage-${name}.woff2`), subset);
      }
    },
  };
}
