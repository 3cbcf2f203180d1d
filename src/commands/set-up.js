// Makes a fresh clone ready to run. Plain JavaScript with no dependency, because it runs before any is installed.
// It writes only to stderr, so that the command which follows owns stdout.
//
//   set-up.js               installs what is missing and builds what is stale
//   set-up.js --no-install  builds what is stale if it can; for `prepare`, which npm runs in the midst of installing
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashSources } from './source-hash.js';

const STAMP = 'lib/.built-from';
const SOURCES = ['src', 'public', 'package.json', 'vite.config.ts', 'lingui.config.ts', 'tsconfig.json'];

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Every dependency is pinned, so comparing versions is enough. */
function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => readJson(join('node_modules', name, 'package.json')).version === version,
  );
}

function isBuilt() {
  return (
    existsSync('dist/index.html.gz') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hashSources('.', SOURCES)
  );
}

function run(news, command) {
  console.error(news);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`"${command}" failed.`);
  process.exit(status ?? 1);
}

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
if (!process.argv.includes('--no-install') && !isInstalled()) {
  run('Installing what Tableside needs…', 'npm ci --include=dev --no-audit --no-fund');
}
if (!isBuilt()) {
  if (existsSync('node_modules/vite')) {
    const sources = hashSources('.', SOURCES);
    run('Building Tableside…', 'npm run -s build -- --quiet');
    writeFileSync(STAMP, sources);
  } else {
    console.error('Tableside is not built, because its development dependencies are not installed.');
  }
}
