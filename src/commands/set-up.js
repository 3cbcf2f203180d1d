// Makes a fresh clone ready to run. Plain JavaScript with no dependency, because it runs before any is installed.
// It writes only to stderr, so that the command which follows owns stdout.
//
//   set-up.js               installs what is missing and builds what is stale
//   set-up.js --no-install  builds what is stale if it can; for `prepare`, which npm runs in the midst of installing
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashSources } from './source-hash.js';

const STAMP = 'lib/.built-from';
const SOURCES = ['src', 'public', 'package.json', 'vite.config.ts', 'lingui.config.ts', 'tsconfig.json'];

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** npm writes its own list last, so an install that was cut off has none. Every dependency is pinned to one version. */
function isInstalled() {
  if (!existsSync('node_modules/.package-lock.json')) return false;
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

async function run(news, command) {
  console.error(news);
  const [program, ...args] = command.split(' ');
  const child = spawn(program, args, { shell: process.platform === 'win32', stdio: ['ignore', 2, 2] });
  // Asked politely, npm finishes its downloads first. What is cut off is done again by the next run.
  const stop = () => child.kill('SIGKILL');
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [status] = await once(child, 'exit');
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (status === 0) return;
  console.error(child.killed ? 'Stopped. Run the same command again to carry on.' : `"${command}" failed.`);
  process.exit(status ?? 1);
}

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
if (!process.argv.includes('--no-install') && !isInstalled()) {
  await run('Installing what Tableside needs…', 'npm ci --include=dev --no-audit --no-fund');
}
if (!isBuilt()) {
  if (existsSync('node_modules/vite')) {
    const sources = hashSources('.', SOURCES);
    rmSync(STAMP, { force: true });
    await run('Building Tableside…', 'node src/commands/build.js --quiet');
    writeFileSync(STAMP, sources);
  } else {
    console.error('Tableside is not built, because its development dependencies are not installed.');
  }
}
