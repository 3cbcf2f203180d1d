import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { launch, launchTableside, ROOT } from '../server/processes';
import { connectGuest, connectHost, exchange, TIME, temporaryFolder } from '../server/sockets';

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout.trim();

/** A repository of the files as they are now, committed or not, with nothing built or installed. */
async function repository() {
  const folder = temporaryFolder();
  const files = await run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n')) if (existsSync(ROOT + file)) cpSync(ROOT + file, join(folder, file));
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', '-c', 'user.name=Trial', '-c', 'user.email=trial@example.invalid', 'commit', '-m', 'Trial');
  return folder;
}

const SOURCES = {
  'npm pack': async () => {
    const folder = temporaryFolder();
    return join(folder, await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder));
  },
  'a git URL': async () => `git+${pathToFileURL(await repository())}`,
};

test.each(Object.keys(SOURCES))('installed in an empty folder from %s, it serves the app and rooms', async (source) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await SOURCES[source]());
  expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);

  const command = join(folder, 'node_modules/.bin/tableside');
  expect(await run(folder, command, '--version')).toBe(version);
  expect(await run(folder, command, '--help')).toMatch(/--port.*--host/s);

  const { url, port, stop } = await launchTableside({ command });
  onTestFinished(() => stop('SIGKILL'));
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect(script.status).toBe(200);
  expect(script.headers.get('content-encoding')).toMatch(/br|gzip/);
  expect((await fetch(`${url}sw.js`)).status).toBe(200);

  const host = await connectHost(url);
  expect(await exchange(host, await connectGuest(url, host.code))).toBe(TIME);
  await expect(launchTableside({ command, port })).rejects.toThrow(`status 1: Port ${port} is already in use`);
  expect(await stop()).toBe(0);
});

test('a first start that is stopped, and then killed late in its install, finishes on the next try', async () => {
  const cwd = await repository();
  /** Sends the signal to the whole process group, as a terminal does. */
  async function interrupt(signal, file) {
    const child = spawn('npm', ['start'], { cwd, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
    const output = child.stderr.toArray();
    const closed = once(child, 'close');
    await expect.poll(() => existsSync(join(cwd, file)), { timeout: 300_000, interval: 10 }).toBe(true);
    process.kill(-child.pid, signal);
    await closed;
    expect(existsSync(join(cwd, 'node_modules/.package-lock.json'))).toBe(false);
    return (await output).join('');
  }
  expect(await interrupt('SIGINT', 'node_modules')).toContain('Stopped. Run the same command again');
  await interrupt('SIGKILL', 'node_modules/vite/package.json');

  const args = ['start', '--', '--host', '127.0.0.1', '--port', '0'];
  const { pid, found } = await launch('npm', args, /at http:\/\/localhost:(\d+)\//, { cwd, detached: true });
  onTestFinished(() => void process.kill(-pid, 'SIGKILL'));
  expect((await fetch(`http://127.0.0.1:${found[1]}/healthz`)).status).toBe(200);
});
