// Builds the app into dist/, with compressed copies for the server, and each TypeScript command into lib/.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'vite';

const COMMANDS = 'src/commands';
const COMPRESSIBLE = /\.(html|js|css|svg|json|webmanifest)$/;
// The highest quality takes many times as long, for a few per cent.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const logLevel = process.argv.includes('--quiet') ? 'warn' : 'info';

async function compress(file) {
  const content = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, BROTLI));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

// A test runner's own NODE_ENV would otherwise give a development build.
process.env.NODE_ENV = 'production';

await build({ logLevel });
const built = await readdir('dist', { recursive: true });
await Promise.all(built.filter((name) => COMPRESSIBLE.test(name)).map((name) => compress(join('dist', name))));

const commands = (await readdir(COMMANDS)).filter((name) => name.endsWith('.ts'));
await build({
  configFile: false,
  publicDir: false,
  logLevel,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: { input: commands.map((name) => join(COMMANDS, name)) },
  },
});
